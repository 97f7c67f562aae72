CFLAGS ?= -O3
BUILD ?= build
PREFIX ?= /usr/local

TARGET := $(shell $(CC) -dumpmachine)

# Kept apart from CFLAGS, which belongs to the user. macOS and the BSDs declare POSIX unasked, and
# would hide anonymous mappings if asked for it.
POSIX = $(if $(strip $(foreach name,apple macos bsd,$(findstring $(name),$(TARGET)))),,-D_XOPEN_SOURCE=700)
REQUIRED = -std=c11 $(POSIX) -Wall -Wextra -pthread -Iengine -Ifrontends

# Loading libraries takes a quarter of a short run of the engine, so it is linked statically where
# that works. `make STATIC=` turns it off.
STATIC = $(shell echo 'int main(void) { return 0; }' | $(CC) $(CFLAGS) $(LDFLAGS) -static -xc - \
	-o $(BUILD)/obj/static-probe $(LDLIBS) -lm 2>/dev/null && echo -static)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard $(1:%=%/*.c)))
RULES = $(call objects,engine/rules)
COMMON = $(call objects,frontends/common) $(RULES)

# The prover is compiled once for each useful pair of instruction set and kind of board.
boards = $(1)_standard $(1)_narrow $(1)_wide
KERNELS = $(call boards,portable) portable_any $(if $(filter aarch64% arm64%,$(TARGET)),$(call boards,neon)) \
	$(if $(filter x86_64% amd64%,$(TARGET)),$(call boards,avx2) $(call boards,avx512popcount) avx512_standard)
FLAGS_avx2 = -mavx2 -mbmi -mbmi2
FLAGS_avx512 = $(FLAGS_avx2) -mavx512bw -mavx512dq -mavx512vl
FLAGS_avx512popcount = $(FLAGS_avx512) -mavx512vpopcntdq
kernel_flags = $(FLAGS_$(word 1,$(1))) -DISA_$(word 1,$(1)) -DSHAPE_$(word 2,$(1))
KERNEL_OBJECTS = $(KERNELS:%=$(BUILD)/obj/engine/kernel/prove-%.o)
SEARCH = $(filter-out %/prove.o,$(call objects,engine/search engine/kernel engine/book)) $(KERNEL_OBJECTS) $(RULES)

PROGRAMS = $(BUILD)/fourfold-engine $(BUILD)/fourfold $(BUILD)/fourfold-match

.PHONY: all play install uninstall dist kaggle tune fit-valuations fit-networks clean
all: $(PROGRAMS)

$(BUILD)/fourfold-engine: $(call objects,engine engine/protocol engine/cli engine/system) $(SEARCH)
$(BUILD)/fourfold: $(call objects,frontends/play) $(COMMON)
$(BUILD)/fourfold-match: $(call objects,frontends/match) $(COMMON)
$(BUILD)/instant-engine: $(BUILD)/obj/tests/bench/instant_engine.o $(RULES)
$(BUILD)/tuner: $(call objects,engine/tuner) $(SEARCH)
$(BUILD)/fitter: $(call objects,engine/fitter) $(SEARCH)
$(PROGRAMS) $(BUILD)/instant-engine $(BUILD)/tuner $(BUILD)/fitter:
	$(CC) $(CFLAGS) $(LDFLAGS) $(if $(filter %/fourfold-engine,$@),$(STATIC)) -pthread -o $@ $^ $(LDLIBS) -lm

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(REQUIRED) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(KERNEL_OBJECTS): $(BUILD)/obj/engine/kernel/prove-%.o: engine/kernel/prove.c
	@mkdir -p $(@D)
	$(CC) $(REQUIRED) $(CPPFLAGS) $(CFLAGS) $(call kernel_flags,$(subst _, ,$*)) -DPROVE=prove_$* -MMD -MP -c -o $@ $<

$(BUILD)/obj/engine/book/built_in.o: engine/book/7x6.book

-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d)

play: $(BUILD)/fourfold $(BUILD)/fourfold-engine
	@$(BUILD)/fourfold $(ARGS)

# The frontends look for the engine beside themselves. Some shells leave the ~ of PREFIX=~/.local.
DESTINATION = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))
BIN = "$(DESTINATION)/bin"
MAN = "$(DESTINATION)/share/man/man1"
DOC = "$(DESTINATION)/share/doc/fourfold"
PAGES = engine/fourfold-engine.1 frontends/play/fourfold.1 frontends/match/fourfold-match.1

install: all
	umask 022 && mkdir -p $(BIN) $(MAN) $(DOC)
	install -m 755 $(PROGRAMS) $(BIN)
	install -m 644 $(PAGES) $(MAN)
	install -m 644 protocol.md $(DOC)

uninstall:
	rm -f $(addprefix $(BIN)/,$(notdir $(PROGRAMS))) $(addprefix $(MAN)/,$(notdir $(PAGES)))
	rm -f $(DOC)/protocol.md
	[ ! -d $(DOC) ] || rmdir $(DOC)

RELEASE = fourfold-$(shell cut -sd'"' -f2 engine/rules/version.h)
SOURCE = Makefile README.md protocol.md engine frontends tests .ci .clang-format .clang-tidy .gitignore .ruff.toml

dist:
	rm -rf $(BUILD)/$(RELEASE) && mkdir -p $(BUILD)/$(RELEASE)
	tar -cf - --exclude __pycache__ --exclude '*.journal' $(SOURCE) | tar -xf - -C $(BUILD)/$(RELEASE)
	tar -czf $(BUILD)/$(RELEASE).tar.gz -C $(BUILD) $(RELEASE)
	rm -rf $(BUILD)/$(RELEASE)

tune: $(BUILD)/tuner
	$< $(ARGS) > $(BUILD)/fitted_weights.c
	mv $(BUILD)/fitted_weights.c engine/kernel

fit-valuations fit-networks: fit-%: $(BUILD)/fitter
	$< $* $(ARGS) > $(BUILD)/fitted_$*.c
	mv $(BUILD)/fitted_$*.c engine/search

kaggle:
	$(MAKE) BUILD=$(BUILD)/kaggle LDFLAGS='$(LDFLAGS) -static' $(BUILD)/kaggle/fourfold-engine
	cp frontends/kaggle/main.py $(BUILD)/kaggle
	tar -czf $(BUILD)/submission.tar.gz -C $(BUILD)/kaggle main.py fourfold-engine

clean:
	rm -rf build

include tests/checks.mk tests/bench/benchmarks.mk tests/fuzz/fuzz.mk
