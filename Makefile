PYTHON ?= python3
TORCH ?= torch==2.13.0
BIN := .venv/bin
DEVICE := .venv/device

# llama-cpp-python is compiled on install. Its multimodal library is not needed.
export CMAKE_ARGS ?= -DLLAVA_BUILD=OFF
export CMAKE_BUILD_PARALLEL_LEVEL ?= $(shell getconf _NPROCESSORS_ONLN)

.PHONY: demo honesty test lint

demo: build/demo/manifest.json | .venv/with-train
	@rm -rf build/demo-state
	$(BIN)/mdd-edge watch --bundle build/demo --state build/demo-state --once examples/
	@echo "Next: $(BIN)/mdd-edge review --bundle build/demo --state build/demo-state --out build/review.html"

# The two settings keep freed tensors in the process, which spares a CPU run most of its page faults.
honesty: .venv/with-train
	MALLOC_MMAP_MAX_=0 MALLOC_TRIM_THRESHOLD_=8000000000 $(BIN)/python bench/experiments/honesty/twin.py --out build/honesty

# The second run is the device runtime alone, as on JetPack 6. It has no torch, so it takes the first run's bundles.
test: export MDD_TEST_BUNDLES := build/test-bundles
test: .venv/with-dev $(DEVICE)/ready
	@rm -rf $(MDD_TEST_BUNDLES)
	$(BIN)/pytest --numprocesses 2 --dist worksteal
	$(DEVICE)/bin/pytest --numprocesses 2 --dist worksteal

lint: .venv/with-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python docs/cli_reference.py --check
	$(BIN)/python jetson/kit.py check
	sh jetson/check.sh

build/demo/manifest.json: | .venv/with-train
	$(BIN)/mdd-edge build --recipe demo --out build/demo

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
