# The libFuzzer targets; see README.md beside this file.
FUZZERS = protocol notation fen pgn book state replies
FUZZ_SECONDS = 600
FUZZ_BUILD = build/fuzz
FUZZ_CFLAGS = -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

fuzz_objects_protocol = $(filter-out %/stdio_driver.o,$(call objects,engine/protocol)) $(LIBRARY)
fuzz_objects_notation = $(IMPORT) $(SHARED)
fuzz_objects_fen = $(SHARED)
fuzz_objects_pgn = $(filter-out %/main.o,$(call objects,frontends/play)) $(COMMON)
fuzz_objects_book = $(LIBRARY)
fuzz_objects_state = $(filter-out %/main.o,$(call objects,frontends/match)) $(COMMON)
fuzz_objects_replies = $(filter-out %/children.o,$(COMMON))

define fuzzer_rule
$$(BUILD)/fuzz-$(1): $$(BUILD)/obj/tests/fuzz/$(1).o $$(BUILD)/obj/tests/fuzz/fuzz.o $$(fuzz_objects_$(1))
	$$(CC) $$(CFLAGS) $$(LDFLAGS) -fsanitize=fuzzer -pthread -o $$@ $$^ $$(LDLIBS)
endef
$(foreach name,$(FUZZERS),$(eval $(call fuzzer_rule,$(name))))

.PHONY: fuzzers fuzz
fuzzers:
	.ci/need clang
	test -d "$$(clang -print-resource-dir)/lib" || .ci/need libclang-rt-dev
	$(MAKE) BUILD=$(FUZZ_BUILD) CC=clang ASSERTS=1 CFLAGS='$(FUZZ_CFLAGS)' $(FUZZERS:%=$(FUZZ_BUILD)/fuzz-%)

fuzz: fuzzers
	for name in $(FUZZERS); do mkdir -p $(FUZZ_BUILD)/corpus-$$name && \
		$(FUZZ_BUILD)/fuzz-$$name -max_total_time=$(FUZZ_SECONDS) -timeout=30 -dict=tests/fuzz/words.dict \
			-artifact_prefix=$(FUZZ_BUILD)/$$name- $(ARGS) $(FUZZ_BUILD)/corpus-$$name \
			tests/fuzz/seeds tests/samples || exit 1; done
