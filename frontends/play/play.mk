.PHONY: picture
picture: $(GAME)
	$(PYTHON) frontends/play/picture.py $(BUILD)/fourfold > $(BUILD)/picture.svg
	mv $(BUILD)/picture.svg frontends/play/picture.svg
