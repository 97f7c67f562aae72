CFLAGS ?= -O3
BUILD ?= build
prefix ?= /usr/local
PREFIX ?= $(prefix)
.DEFAULT_GOAL = all

TARGET := $(shell $(CC) -dumpmachine)

# The kernels are most of a build, so a plain one takes every processor. A -j of the user's wins.
PROCESSORS = $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
ifeq ($(MAKELEVEL)$(filter-out all install,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(PROCESSORS)
endif

# Kept apart from CFLAGS, which belongs to the user. macOS and the BSDs declare POSIX unasked, and
# would hide anonymous mappings if asked for it.
POSIX = $(if $(strip $(foreach name,apple macos bsd,$(findstring $(name),$(TARGET)))),,-D_XOPEN_SOURCE=700)
REQUIRED = -std=c11 $(POSIX) -Wall -Wextra -pthread -Iengine -Ifrontends

# Loading libraries takes a quarter of a short run of the engine, so it is linked statically where
# that works. `make STATIC=` turns it off.
STATIC = $(shell echo 'int main(void) { return 0; }' | $(CC) $(CFLAGS) $(LDFLAGS) -static -xc - \
	-o $(BUILD)/obj/static-probe $(LDLIBS) -lm 2>/dev/null && echo -static)

# One short line for each step, or with V=1 the command itself.
say = $(if $(filter 1,$(V)),,@$(if $(SILENT),,printf '  %-4s %s\n' $(1) '$(2)';))
SILENT = $(findstring s,$(filter-out --%,$(firstword -$(MAKEFLAGS))))
COMPILE = $(CC) $(REQUIRED) $(if $(ASSERTS),,-DNDEBUG) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(call say,LD,$@)$(CC) $(CFLAGS) $(LDFLAGS) $(1) -pthread -o $@ $^ $(LDLIBS) -lm

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard $(1:%=%/*.c)))
SHARED = $(call objects,engine/base engine/game engine/notation)
CHECKER = $(call objects,engine/checker)
IMPORT = $(call objects,engine/import)
COMMON = $(call objects,frontends/common) $(IMPORT) $(SHARED)

include engine/solver/kernels.mk
LIBRARY_FOLDERS = $(addprefix engine/,api explain search eval solver book threads pairing)
LIBRARY = $(call objects,$(LIBRARY_FOLDERS)) $(filter-out %/main.o,$(CHECKER)) $(KERNEL_OBJECTS) $(SHARED)

PROGRAMS = $(BUILD)/fourfold-engine $(BUILD)/fourfold $(BUILD)/fourfold-match $(BUILD)/fourfold-check \
	$(BUILD)/fourfold-codingame

.PHONY: all play install uninstall dist clean
all: $(PROGRAMS)

$(BUILD)/fourfold-engine: $(call objects,engine engine/protocol engine/cli engine/jobs \
		engine/proof) $(IMPORT) $(LIBRARY)
	$(call LINK,$(STATIC))

$(BUILD)/fourfold-check: $(CHECKER) $(BUILD)/obj/engine/game/board.o
	$(call LINK)

$(BUILD)/fourfold: $(call objects,frontends/play frontends/play/*) $(COMMON)
	$(call LINK)

$(BUILD)/fourfold-match: $(call objects,frontends/match) $(COMMON)
	$(call LINK)

$(BUILD)/fourfold-codingame: $(call objects,frontends/codingame frontends/common) $(SHARED)
	$(call LINK)

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(call say,CC,$<)$(COMPILE)

$(BUILD)/obj/frontends/match/engine_instance.o: frontends/match/kaggle_host.py
$(BUILD)/obj/frontends/match/report_html.o: $(wildcard frontends/match/page/*)
$(BUILD)/obj/engine/book/built_in.o: $(wildcard engine/book/*.book)

-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)

GAME = $(BUILD)/fourfold $(BUILD)/fourfold-engine
play:
	@$(MAKE) -sq $(GAME) || { echo 'Building Fourfold...'; \
		$(MAKE) -s $(if $(findstring -j,$(MAKEFLAGS)),,-j$(PROCESSORS)) $(GAME); }
	@$(BUILD)/fourfold $(ARGS)

# The frontends look for the engine beside themselves. Some shells leave the ~ of PREFIX=~/.local.
DESTINATION = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))
BIN = "$(DESTINATION)/bin"
MAN = "$(DESTINATION)/share/man/man1"
DOC = "$(DESTINATION)/share/doc/fourfold"
PAGES = engine/fourfold-engine.1 frontends/play/fourfold.1 frontends/match/fourfold-match.1 \
	engine/checker/fourfold-check.1 frontends/codingame/fourfold-codingame.1

install: all
	umask 022 && mkdir -p $(BIN) $(MAN) $(DOC)
	install -m 755 $(PROGRAMS) $(BIN)
	install -m 644 $(PAGES) $(MAN)
	install -m 644 protocol.md $(DOC)

uninstall:
	rm -f $(addprefix $(BIN)/,$(notdir $(PROGRAMS))) $(addprefix $(MAN)/,$(notdir $(PAGES)))
	rm -f $(DOC)/protocol.md
	[ ! -d $(DOC) ] || rmdir $(DOC)

RELEASE = fourfold-$(shell cut -sd'"' -f2 engine/base/version.h)
SOURCE = Makefile README.md protocol.md engine frontends tests .ci .clang-format .clang-tidy .gitignore .ruff.toml

dist:
	rm -rf $(BUILD)/$(RELEASE) && mkdir -p $(BUILD)/$(RELEASE)
	tar -cf - --exclude __pycache__ --exclude '*.journal' $(SOURCE) | tar -xf - -C $(BUILD)/$(RELEASE)
	tar -czf $(BUILD)/$(RELEASE).tar.gz -C $(BUILD) $(RELEASE)
	rm -rf $(BUILD)/$(RELEASE)

clean:
	rm -rf $(BUILD)

include tests/checks.mk $(wildcard engine/train/*.mk frontends/*/*.mk tests/*/*.mk)
