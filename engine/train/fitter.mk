.PHONY: fit-valuations fit-networks
$(BUILD)/fitter: $(call objects,engine/train/fitter) $(LIBRARY)
	$(call LINK)

fit-valuations fit-networks: fit-%: $(BUILD)/fitter
	$< $* $(ARGS) > $(BUILD)/fitted_$*.c
	mv $(BUILD)/fitted_$*.c engine/eval
