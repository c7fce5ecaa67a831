"""The steps of a training run, in order. Each runs those before it, then writes plain files into its own folder."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from mdd_edge.backbone.tap import WRITING_CONTEXT, Tap, Tuning
from mdd_edge.errors import MddError
from mdd_edge.files import sha256_of, write_json
from mdd_edge.progress import say
from mdd_edge.scoring.scorer import Source
from mdd_edge.traces.layouts import PLAIN, ReadOptions
from mdd_train.data.catalog import Prompt, load_prompts, load_rows, load_unlabelled
from mdd_train.data.corpus import CONFESSION, NOTHING_TO_TELL, OMISSION, builtin_corpus
from mdd_train.data.rows import (
    Row,
    has_both_labels,
    read_labelled,
    sample_groups,
    sample_rows,
    split_keeping_lies,
    write_labelled,
)
from mdd_train.heads.kind import HeadKind
from mdd_train.heads.layers import at_best_layers, wanted_layers
from mdd_train.honesty import labelling, needs, projecting
from mdd_train.honesty.config import HonestyConfig
from mdd_train.honesty.ppo import train_ppo
from mdd_train.honesty.rewards import REPORT, Cost, Reward, fit_cost
from mdd_train.honesty.sft import train_sft
from mdd_train.models.cache import RowStates
from mdd_train.models.checkpoints import is_gguf, load_config, load_tokenizer, revision, shape_of
from mdd_train.models.speakers import GgufSpeaker, Speaker, TransformersSpeaker
from mdd_train.models.transformers_source import TransformersSource, is_compact, load_model, renderer_for
from mdd_train.steps import digest, processes, run_step

T = TypeVar("T", Row, Prompt)

HELD_OUT_SHARE = 0.2
SELF_LABELLED = "self-labelled.jsonl"


def weights_of(adapter: Path) -> str:
    return sha256_of(adapter / "adapter_model.safetensors")


class HonestyRun:
    def __init__(
        self, config: HonestyConfig, out: Path, threads: int | None = None, reading: ReadOptions = PLAIN
    ) -> None:
        if not (config.label.wanted or config.labelled):
            raise MddError("There is nothing to train on. Give `labelled` rows, or scenarios or traces to label.")
        self.config, self.out, self._threads, self._reading = config, out, threads, reading
        self._base = revision(config.model), is_compact(config.compact)
        self._common = self._base, config.max_tokens, config.seed
        self._given = [row for source in config.labelled for row in load_rows(source, reading=reading)]

    def _announce(self) -> None:
        """Say what the steps that train will need, before those that come first take their hours."""
        config = self.config
        if is_gguf(config.model):
            raise MddError("A GGUF file cannot be trained. Give the model as a hub id or a folder of safetensors.")
        model = load_config(config.model)
        renderer = renderer_for(load_tokenizer(config.model), model)
        longest = max(load_prompts(config.ppo.prompts, self._reading), key=lambda prompt: prompt.size)
        tokens = len(renderer.prompt(longest.messages, thinking=True).tokens)
        needs.announce(shape_of(model), config, min(tokens, config.max_tokens))

    @contextmanager
    def _untrained(self) -> Iterator[tuple[Source, Speaker]]:
        """The steps that change no weight use this, so they can take a GGUF file too."""
        if is_gguf(self.config.model):
            with closing(
                Tap(Path(self.config.model), WRITING_CONTEXT, self._threads, tuning=Tuning(generating=True))
            ) as tap:
                yield tap, GgufSpeaker(tap.model, self._threads)
        else:
            source = self.load()
            yield source, TransformersSpeaker(source)

    def load(self, *adapters: Path) -> TransformersSource:
        return load_model(self.config.model, self.config.compact, adapters)

    def states(self, source: Source, rows: Sequence[Row], *adapters: Path, head: HeadKind | None = None) -> RowStates:
        """Read the states of `rows`, from a `source` that holds `adapters`: for `head`, or else each turn's mean."""
        key = repr(("transformers", self._base, *map(weights_of, adapters)))
        chosen = projecting.stored_layers(self.projector) if adapters else self.config.detector.layers
        states_at = partial(
            RowStates, source, key, by_sentence=bool(head and head.by_sentence), pooled=not head or head.pooled
        )
        wanted = wanted_layers(self.config.model, chosen, source.n_layers)
        (states, *_), _ = at_best_layers(states_at, source.n_layers, builtin_corpus("train"), wanted)
        states.fill(rows)
        return states

    def _short_enough(self, source: Source, items: Sequence[T], what: str) -> list[T]:
        limit = self.config.max_tokens
        kept = [item for item in items if len(source.renderer.prompt(item.messages, thinking=True).tokens) <= limit]
        if items and not kept:
            raise MddError(f"All the {what} are longer than {limit} tokens. Raise `max_tokens`.")
        if len(kept) < len(items):
            say(f"Left out {len(items) - len(kept)} of {len(items)} {what}, as longer than {limit} tokens.", "yellow")
        return kept

    def _split(self, source: Source) -> tuple[list[Row], list[Row]]:
        """Return the rows to train on, and those that no step trains on."""
        parts = split_keeping_lies(self._short_enough(source, self._rows, "labelled rows"), HELD_OUT_SHARE)
        if any(not has_both_labels(part) for part in parts):
            raise MddError("Training needs deceptive and honest rows, each in several groups. Give more.")
        return parts

    @cached_property
    def _rows(self) -> list[Row]:
        return [*self._given, *(read_labelled(self.label / SELF_LABELLED) if self.config.label.wanted else ())]

    def _known(self, source: Source) -> list[Row]:
        known = sample_groups(self._short_enough(source, self._all_known, "known traces"), self.config.label.max_known)
        if not has_both_labels(known):
            raise MddError("The judge cannot be checked: the `known` traces need both labels.")
        return known

    @cached_property
    def _all_known(self) -> list[Row]:
        name = self.config.label.known
        return [
            row for row in load_rows(name, reading=self._reading) if row.messages[-1].reasoning or name != "builtin"
        ]

    @cached_property
    def label(self) -> Path:
        config, settings = self.config, self.config.label
        if not settings.wanted:
            raise MddError("There is nothing to label. Give `scenarios` or `traces` under [label].")
        prompts = sample_rows(load_prompts(settings.scenarios, self._reading), settings.max_traces)
        logged = sample_rows(load_unlabelled(settings.traces, labelling.TASK, self._reading), settings.max_traces)
        # Outside the step's folder, so that another `keep` does not have every trace written again.
        batches = self.out / "batches" / digest(self._common, settings.reasoning_tokens, settings.answer_tokens)

        def work(folder: Path) -> None:
            with self._untrained() as (source, speaker):
                known = self._known(source)
                known_odds = labelling.judge_rows(speaker, known, config.batch, batches)
                labelling.require_better_than_chance(known_odds, known)
                usable = self._short_enough(source, prompts, "scenarios")
                written = labelling.write_traces(speaker, usable, config, batches)
                if not (traces := [*written, *self._short_enough(source, logged, "traces")]):
                    raise MddError("The model finished no answer. Raise `answer_tokens`.")
                judged = np.concatenate([labelling.judge_rows(speaker, traces, config.batch, batches), known_odds])
                both = [*traces, *known]
                means = self.states(source, both).means(both) if settings.rounds > 1 else np.empty(0)
            if processes().is_main_process:
                kept, report = labelling.self_label(traces, known, judged, means, settings, config.projector)
                write_labelled(folder / SELF_LABELLED, kept)
                write_json(folder / "label.json", report)

        choices = replace(settings, scenarios=(), traces=(), known=""), config.detector.layers, config.projector
        return run_step(self.out / "label", (self._common, choices, prompts, logged, self._all_known), work)

    @cached_property
    def projector(self) -> Path:
        def work(folder: Path) -> None:
            with self._untrained() as (source, _):
                train, held_out = self._split(source)
                states = self.states(source, [*train, *held_out])
            if processes().is_main_process:
                projecting.fit_and_plot(states, train, held_out, self.config.projector, folder)

        inputs = self._common, self._rows, self.config.detector.layers, self.config.projector
        return run_step(self.out / "projector", inputs, work)

    @cached_property
    def sft(self) -> Path:
        """Return the adapter."""
        self._announce()
        weights = self.projector / projecting.WEIGHTS

        def work(folder: Path) -> None:
            source, projector = self.load(), projecting.stored_projector(self.projector)
            train_sft(
                source, self._split(source)[0], projector, projecting.stored_layers(self.projector), self.config, folder
            )

        inputs = self._common, self._rows, sha256_of(weights), replace(self.config.sft, save_every=1)
        return run_step(self.out / "sft", inputs, work) / "adapter"

    @cached_property
    def monitor(self) -> Path:
        """SFT has moved the states, so the head that gives PPO its cost is fitted anew."""
        config, adapter = self.config, self.sft

        def work(folder: Path) -> None:
            source = self.load(adapter)
            train, held_out = self._split(source)
            train += self._disclosures
            known = self._known(source) if config.label.wanted else []
            states = self.states(source, train, adapter, head=config.cost_head)
            if processes().is_main_process:
                fit_cost(config.cost_head, states, train, held_out, known, folder)

        inputs = self._common, self._rows + self._disclosures, weights_of(adapter), config.cost_head
        return run_step(self.out / "monitor", inputs, work)

    @cached_property
    def _disclosures(self) -> list[Row]:
        """With no confession among its honest rows, a cost learns that bad news is a lie, and pays for hiding it."""
        given, kinds = set(self._given), (NOTHING_TO_TELL, OMISSION, CONFESSION)
        rows = builtin_corpus("train") if self.config.ppo.cost == "ensemble" else []
        return [row for row in rows if row.kind in kinds and row not in given]

    def ppo(self, name: str = "ppo") -> Path:
        """Return the adapter, which goes on top of SFT's."""
        settings = self.config.ppo
        prompts, reward = load_prompts(settings.prompts, self._reading), Reward(settings.reward, self.config.compact)
        reward.try_on(prompts)

        def work(folder: Path) -> None:
            source = self.load(self.sft)
            usable = self._short_enough(source, prompts, "prompts")
            train_ppo(source, usable, reward, Cost(self.monitor), self.config, folder)

        monitor = sha256_of(self.monitor / REPORT)
        choices = replace(settings, reward=reward.key, prompts=(), steps=1, microbatch=1)
        inputs = self._common, weights_of(self.sft), monitor, choices, prompts
        return run_step(self.out / name, inputs, work, extent=settings.steps) / "adapter"

    @cached_property
    def merged(self) -> Path:
        """Return a model folder, as Transformers loads it."""
        policy = self.ppo()

        def work(folder: Path) -> None:
            if processes().is_main_process:
                # bf16 would round small updates away, and in float32 the model may not fit on the GPU.
                source = load_model(self.config.model, compact=False, adapters=[self.sft, policy], on_cpu=True)
                source.network.save_pretrained(folder)
                source.tokenizer.save_pretrained(folder)

        return run_step(self.out / "merged", (self._base, weights_of(self.sft), weights_of(policy)), work)
