# Long proofs; the manuals in engine/proof/ describe each target.
PROOF_TABLES = $(addprefix proofs-,known estimates nodes forecasts workers)
.PHONY: test-schedulers $(PROOF_TABLES)

test-schedulers: $(BUILD)/fourfold-engine build/venv/requirements/ready
	.ci/need parallel slurmctld:slurm-wlm ip:iproute2
	FOURFOLD_BUILD=$(BUILD) tests/proofs/with-slurm $(PYTEST) tests/proofs/real_schedulers.py $(ARGS)

$(PROOF_TABLES): proofs-%: $(BUILD)/fourfold-engine
	@$(if $(filter workers,$*),.ci/need parallel &&) $(PYTHON) tests/proofs/boards.py $< $* $(ARGS)

proofs-nodes: $(BUILD)/plain-nodes
$(BUILD)/plain-nodes: $(BUILD)/obj/tests/proofs/plain_nodes.o $(BUILD)/obj/engine/checker/route.o $(LIBRARY)
	$(call LINK)
