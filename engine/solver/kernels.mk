# The prover is compiled once for each useful pair of an instruction set and a board. A board is a
# size with the length of a line, or a layout for all that are left. Rare pairs are left out, which
# keeps the build short. kernels.c is given this list, and takes the last entry that fits.
GENERAL_BOARDS = PACKED WIDE ROOMYx4 PACKEDx4 WIDEx4 7x6x4
ALL_BOARDS = $(GENERAL_BOARDS) 8x7x4 8x8x4 9x6x4 9x7x4 9x9x4 9x6x5
KERNELS = $(addprefix $(if $(filter wasm32%,$(TARGET)),simd128_,portable_),$(GENERAL_BOARDS)) \
	$(if $(filter aarch64% arm64%,$(TARGET)),$(ALL_BOARDS:%=neon_%)) \
	$(if $(filter x86_64% amd64%,$(TARGET)),$(ALL_BOARDS:%=avx2_%) avx512_7x6x4 \
		$(ALL_BOARDS:%=avx512popcount_%))

FLAGS_simd128 = -msimd128
FLAGS_avx2 = -mavx2 -mbmi -mbmi2 -mpopcnt
FLAGS_avx512 = $(FLAGS_avx2) -mavx512bw -mavx512dq -mavx512vl
FLAGS_avx512popcount = $(FLAGS_avx512) -mavx512vpopcntdq -mavx512vbmi2
isa_flags = $(FLAGS_$(1)) -DISA_$(1) -DINSTRUCTION_SET=USES_$(1)
board_flags = $(join $(wordlist 1,$(words $(1)),$(if $(word 3,$(1)),-DWIDTH= -DHEIGHT=,-DLAYOUT=) -DCONNECT=),$(1))
kernel_flags = $(call isa_flags,$(firstword $(subst _, ,$(1)))) \
	$(call board_flags,$(subst x, ,$(lastword $(subst _, ,$(1))))) -DVARIANT=variant_$(1)

KERNEL_SOURCE = engine/solver/kernel/prove.c
KERNEL_OBJECTS = $(KERNELS:%=$(BUILD)/obj/engine/solver/kernel/prove-%.o)
VARIANT_LIST = -D'VARIANTS(each)=$(foreach name,$(KERNELS),each(variant_$(name)))'

$(KERNEL_OBJECTS): $(BUILD)/obj/engine/solver/kernel/prove-%.o: $(KERNEL_SOURCE)
	@mkdir -p $(@D)
	$(call say,CC,$< ($*))$(COMPILE) $(call kernel_flags,$*)

$(BUILD)/obj/engine/solver/kernels.o: REQUIRED += $(VARIANT_LIST)
$(BUILD)/obj/engine/solver/kernels.o: engine/solver/kernels.mk

# An engine that reports what each stage of the prover settles. README.md says how to read it.
.PHONY: counters
counters:
	$(MAKE) BUILD=$(BUILD)/counters CPPFLAGS='$(CPPFLAGS) -DCOUNTERS' $(BUILD)/counters/fourfold-engine
