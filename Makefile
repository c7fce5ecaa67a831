PYTHON ?= python3
TORCH ?= torch==2.13.0
BIN := .venv/bin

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
	MALLOC_MMAP_MAX_=0 MALLOC_TRIM_THRESHOLD_=8000000000 $(BIN)/python bench/honesty/twin.py --out build/honesty

test: .venv/with-dev
	$(BIN)/pytest

lint: .venv/with-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

build/demo/manifest.json: | .venv/with-train
	$(BIN)/mdd-edge build --recipe demo --out build/demo

.venv/with-train .venv/with-dev: .venv/with-%: pyproject.toml
	@echo "Installing into .venv. The first time, compiling llama.cpp takes about 10 minutes on 2 cores."
	$(PYTHON) -m venv .venv
	$(BIN)/pip install "$(TORCH)"
	$(BIN)/pip install --editable ".[$*]"
	@touch $@ .venv/with-train
