# The prover's guide and its training. engine/eval/README.md describes it.
.PHONY: fit-guide
$(BUILD)/obj/engine/eval/guide.o: engine/eval/guide.bin

$(BUILD)/tutor: $(call objects,engine/train/tutor) $(LIBRARY)
	$(call LINK)

GUIDE_COURSE = 1 840 32768 4000 400 1048576 2000

fit-guide: $(LIBRARY)
	$(CC) $(REQUIRED) -DNDEBUG $(FITTER_FLAGS) -o $(BUILD)/native-tutor engine/train/tutor/*.c $^ -lm
	rm -f $(BUILD)/guide.bin
	$(BUILD)/native-tutor $(BUILD)/guide.bin $(or $(ARGS),$(GUIDE_COURSE))
	mv $(BUILD)/guide.bin engine/eval
