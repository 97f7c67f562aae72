.PHONY: tune
$(BUILD)/tuner: $(call objects,engine/train/tuner) $(LIBRARY)
	$(call LINK)

tune: $(BUILD)/tuner
	$< $(ARGS) > $(BUILD)/fitted_weights.c
	mv $(BUILD)/fitted_weights.c engine/solver
