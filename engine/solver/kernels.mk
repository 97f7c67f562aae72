# The prover is compiled once for each useful pair of instruction set and board; kernel.c lists the
# same pairs. A board is a size with the length of a line, or a layout for all that are left.
GENERAL_BOARDS = 7x6x4 ROOMYx4 PACKEDx4 WIDEx4 PACKED WIDE
POPULAR_BOARDS = 8x7x4 8x8x4 9x6x4 9x7x4 9x9x4 9x6x5
VECTOR_ISAS = $(if $(filter x86_64% amd64%,$(TARGET)),avx2 avx512popcount) \
	$(if $(filter aarch64% arm64%,$(TARGET)),neon)
KERNELS = $(if $(filter wasm32%,$(TARGET)),$(GENERAL_BOARDS:%=simd128_%),$(GENERAL_BOARDS:%=portable_%)) \
	$(foreach isa,$(VECTOR_ISAS),$(addprefix $(isa)_,$(GENERAL_BOARDS) $(POPULAR_BOARDS))) \
	$(if $(filter avx2,$(VECTOR_ISAS)),avx512_7x6x4)

FLAGS_simd128 = -msimd128
FLAGS_avx2 = -mavx2 -mbmi -mbmi2 -mpopcnt
FLAGS_avx512 = $(FLAGS_avx2) -mavx512bw -mavx512dq -mavx512vl
FLAGS_avx512popcount = $(FLAGS_avx512) -mavx512vpopcntdq -mavx512vbmi2
isa_flags = $(FLAGS_$(1)) -DISA_$(1)
board_flags = $(join $(wordlist 1,$(words $(1)),$(if $(word 3,$(1)),-DWIDTH= -DHEIGHT=,-DLAYOUT=) -DCONNECT=),$(1))
kernel_flags = $(call isa_flags,$(firstword $(subst _, ,$(1)))) \
	$(call board_flags,$(subst x, ,$(lastword $(subst _, ,$(1))))) -DPROVE=prove_$(1)

KERNEL_SOURCES = engine/solver/prove.c
KERNEL_OBJECTS = $(KERNELS:%=$(BUILD)/obj/engine/solver/prove-%.o)

$(KERNEL_OBJECTS): $(BUILD)/obj/engine/solver/prove-%.o: engine/solver/prove.c
	@mkdir -p $(@D)
	$(call say,CC,$< ($*))$(COMPILE) $(call kernel_flags,$*)
