# The prover is compiled once for each useful pair of instruction set and kind of board.
boards = $(1)_standard $(1)_narrow $(1)_wide
KERNELS = $(call boards,portable) portable_any $(if $(filter aarch64% arm64%,$(TARGET)),$(call boards,neon)) \
	$(if $(filter x86_64% amd64%,$(TARGET)),$(call boards,avx2) $(call boards,avx512popcount) avx512_standard)
FLAGS_avx2 = -mavx2 -mbmi -mbmi2
FLAGS_avx512 = $(FLAGS_avx2) -mavx512bw -mavx512dq -mavx512vl
FLAGS_avx512popcount = $(FLAGS_avx512) -mavx512vpopcntdq
part = $(word $(1),$(subst _, ,$(2)))
kernel_flags = $(FLAGS_$(call part,1,$(1))) -DISA_$(call part,1,$(1)) -DSHAPE_$(call part,2,$(1)) -DPROVE=prove_$(1)

KERNEL_SOURCES = engine/solver/prove.c
KERNEL_OBJECTS = $(KERNELS:%=$(BUILD)/obj/engine/solver/prove-%.o)

$(KERNEL_OBJECTS): $(BUILD)/obj/engine/solver/prove-%.o: engine/solver/prove.c
	@mkdir -p $(@D)
	$(call say,CC,$< ($*))$(COMPILE) $(call kernel_flags,$*)
