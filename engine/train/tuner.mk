.PHONY: tune
$(BUILD)/tuner: $(call objects,engine/train/tuner) $(LIBRARY)
	$(call LINK)

# Boards after the six numbers choose the general weights.
tune: $(BUILD)/tuner
	$< $(ARGS) > $(BUILD)/weights.c
	mv $(BUILD)/weights.c engine/solver/$(if $(word 7,$(ARGS)),general,standard)_weights.c
