# Long proofs; see engine/jobs/proof/README.md.
.PHONY: test-schedulers

test-schedulers: $(BUILD)/fourfold-engine build/venv/requirements/ready
	.ci/need parallel slurmctld:slurm-wlm ip:iproute2
	FOURFOLD_BUILD=$(BUILD) tests/proofs/with-slurm $(PYTEST) tests/proofs/real_schedulers.py $(ARGS)
