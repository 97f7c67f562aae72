.PHONY: kaggle
kaggle:
	$(MAKE) BUILD=$(BUILD)/kaggle LDFLAGS='$(LDFLAGS) -static' $(BUILD)/kaggle/fourfold-engine
	cp frontends/kaggle/main.py $(BUILD)/kaggle
	tar -czf $(BUILD)/submission.tar.gz -C $(BUILD)/kaggle main.py fourfold-engine
