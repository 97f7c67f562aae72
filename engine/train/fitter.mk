# The networks and their training. engine/eval/README.md describes it.
.PHONY: fit-networks
$(BUILD)/obj/engine/eval/network.o: engine/eval/networks.bin

$(BUILD)/fitter: $(call objects,engine/train/fitter) $(LIBRARY)
	$(call LINK)

# Only with these does the compiler vectorise the sums of gradient descent.
FITTER_FLAGS = -O3 -march=native -ffast-math $(if $(filter x86_64%,$(TARGET)),-mprefer-vector-width=512)
COURSE = 720 1120 400 2

fit-networks: $(LIBRARY)
	$(CC) $(REQUIRED) -DNDEBUG $(FITTER_FLAGS) -o $(BUILD)/native-fitter engine/train/fitter/*.c $^ -lm
	$(BUILD)/native-fitter $(or $(ARGS),$(COURSE)) > $(BUILD)/networks.bin
	mv $(BUILD)/networks.bin engine/eval
