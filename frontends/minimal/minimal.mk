# It is an example, so it gets none of the project's flags or headers, and is not installed.
MINIMAL = $(BUILD)/fourfold-minimal
$(MINIMAL): frontends/minimal/minimal.c
	@mkdir -p $(@D)
	$(call say,CC,$<)$(CC) -std=c11 -Wall -Wextra $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $<

test: $(MINIMAL)

.PHONY: play-minimal
play-minimal:
	@$(MAKE) -s $(if $(findstring -j,$(MAKEFLAGS)),,-j$(PROCESSORS)) $(MINIMAL) $(BUILD)/fourfold-engine
	@$(MINIMAL) $(BUILD)/fourfold-engine
