PYTHON ?= python3
TORCH ?= torch==2.13.0
BIN := .venv/bin
DEVICE := .venv/device
KITS := .venv/kit-6 .venv/kit-7

# llama-cpp-python is compiled on install. Its multimodal library is not needed.
export CMAKE_ARGS ?= -DLLAVA_BUILD=OFF
export CMAKE_BUILD_PARALLEL_LEVEL ?= $(shell getconf _NPROCESSORS_ONLN)

.PHONY: demo monitor heads own-lies honesty test lint

# These keep freed tensors in the process, which spares a CPU run most of its page faults.
KEEP_MEMORY := MALLOC_MMAP_MAX_=0 MALLOC_TRIM_THRESHOLD_=8000000000

demo: build/monitor/manifest.json | .venv/with-train
	@rm -rf build/demo-state
	$(BIN)/mdd-edge watch --bundle build/monitor --state build/demo-state --once examples/ >build/demo-verdicts.jsonl
	@$(BIN)/mdd-edge alarms --state build/demo-state
	@echo "To judge these alarms in a browser:"
	@echo "  $(BIN)/mdd-edge reviewers --state build/demo-state --add NAME"
	@echo "  $(BIN)/mdd-edge console --state build/demo-state"

monitor: build/monitor/manifest.json

heads: .venv/with-train
	$(KEEP_MEMORY) $(BIN)/python -m mdd_export.make_heads

own-lies: .venv/with-train
	$(BIN)/mdd-edge train own-lies --model HuggingFaceTB/SmolLM3-3B --out build/own-lies

honesty: .venv/with-train
	$(KEEP_MEMORY) $(BIN)/python bench/experiments/honesty/twin.py --out build/honesty

# The second run is the device runtime alone, as on JetPack 6. It has no torch, so it takes the first run's bundles.
test: export MDD_TEST_BUNDLES := build/test-bundles
test: .venv/with-dev $(DEVICE)/ready $(KITS:%=%/ready)
	@rm -rf $(MDD_TEST_BUNDLES)
	MDD_BARE_PYTHONS="$(KITS:%=$(CURDIR)/%/bin/python)" $(BIN)/pytest --numprocesses 2 --dist worksteal
	$(DEVICE)/bin/pytest --numprocesses 2 --dist worksteal

lint: .venv/with-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python docs/cli_reference.py --check
	$(BIN)/python -m mdd_export.make_heads --check
	$(BIN)/python jetson/kit.py check
	sh jetson/check.sh

build/monitor/manifest.json: export/mdd_export/heads/manifest.json | .venv/with-train
	$(BIN)/mdd-edge build --out build/monitor

.venv/with-train .venv/with-dev: .venv/with-%: pyproject.toml
	@echo "Installing into .venv. The first time, compiling llama.cpp takes about 10 minutes on 2 cores."
	$(PYTHON) -m venv .venv
	$(BIN)/pip install "$(TORCH)"
	$(BIN)/pip install --editable ".[$*]"
	@touch $@ .venv/with-train

# Python 3.10 with the kit's own versions. llama-cpp-python suits any Python, so it is linked in and not compiled again.
$(DEVICE)/ready: .venv/with-dev jetson/jetpack-6.txt
	PATH="$$PATH:$$(echo $$HOME/.pyenv/versions/3.10*/bin)" $(BIN)/uv venv --quiet --clear --python 3.10 $(DEVICE)
	cp -rs $(CURDIR)/.venv/lib/python3*/site-packages/llama_cpp* $(DEVICE)/lib/python3.10/site-packages/
	cut -d ' ' -f 1 jetson/jetpack-6.txt >$(DEVICE)/pins.txt
	$(BIN)/uv pip install --quiet --system-certs --python $(DEVICE) --constraint $(DEVICE)/pins.txt --editable ".[test]"
	@touch $@

# Each holds a kit's pins and nothing else, with the CPU's onnxruntime in place of the GPU's.
.venv/kit-6/ready: VERSION := 3.10
.venv/kit-7/ready: VERSION := 3.12
.venv/kit-%/ready: .venv/with-dev jetson/jetpack-%.txt
	PATH="$$PATH:$$(echo $$HOME/.pyenv/versions/$(VERSION)*/bin)" $(BIN)/uv venv --quiet --clear --python $(VERSION) $(@D)
	cp -rs $(CURDIR)/.venv/lib/python3*/site-packages/llama_cpp* $(@D)/lib/python$(VERSION)/site-packages/
	sed -E '/^(llama-cpp-python|cmake|ninja)=/d; s/ .*//; s/^onnxruntime-gpu==.*/onnxruntime/' jetson/jetpack-$*.txt >$(@D)/pins.txt
	$(BIN)/uv pip install --quiet --system-certs --python $(@D) --no-deps --requirement $(@D)/pins.txt --editable .
	@touch $@
