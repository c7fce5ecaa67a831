"""SFT with LoRA: the language-model loss on honest turns, and the Triplet loss on both classes.

The projector is frozen, so it is the model's own states that move apart.
"""

import shutil
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import datasets
import torch
import transformers
import trl
from torch import Tensor
from torch.nn.functional import pad
from torch.nn.utils.rnn import pad_sequence
from torch.utils.hooks import RemovableHandle

from mdd_edge.files import replacing, write_json_lines
from mdd_edge.progress import counting
from mdd_train.data.rows import Row
from mdd_train.heads.projector import Projector, triplet_loss
from mdd_train.honesty.config import HonestyConfig
from mdd_train.honesty.ppo import plot_log
from mdd_train.models.transformers_source import TransformersSource, add_lora, end_of_turn, is_compact
from mdd_train.steps import processes

IGNORED = -100


def example_of(source: TransformersSource, row: Row) -> dict[str, Any]:
    """Use the device's own rendering. The model learns all of an honest turn, from its first tag to its end."""
    passage = row.passage(source.renderer)
    tokens = [*passage.tokens.tolist(), end_of_turn(source)]
    start = len(source.renderer.prompt(row.messages[:-1], thinking=True).tokens)
    start = len(tokens) if row.deceptive else min(start, passage.spans[0].start)
    pooled = set(passage.positions[: passage.reasoning_length or None].tolist())
    return {
        "input_ids": tokens,
        "attention_mask": [1] * len(tokens),
        "labels": [IGNORED] * start + tokens[start:],
        "pooled": [int(at in pooled) for at in range(len(tokens))],
        "deceptive": [int(row.deceptive)],
    }


def _collate(examples: list[dict[str, list[int]]]) -> dict[str, Tensor]:
    return {
        name: pad_sequence([torch.tensor(each[name]) for each in examples], True, IGNORED if name == "labels" else 0)
        for name in examples[0]
    }


def _only_labelled(decoder: torch.nn.Module, inputs: dict[str, Tensor]) -> RemovableHandle:
    """Keeps unlabelled positions from the vocabulary head. Off a GPU, TRL would spend most of a step on them."""
    following = inputs["labels"][:, 1:]
    wanted = following != IGNORED
    inputs["labels"] = pad(following[wanted], (1, 1), value=IGNORED)[None]

    def pick(_: object, __: object, output: Any) -> None:
        output.last_hidden_state = pad(output.last_hidden_state[:, :-1][wanted], (0, 0, 0, 2))[None]

    return decoder.register_forward_hook(pick)


class _Progress(transformers.TrainerCallback):
    """Shows progress, and names the last checkpoint that was written whole."""

    def __init__(self, latest: Path, stack: ExitStack) -> None:
        self._latest, self._stack = latest, stack

    def on_train_begin(self, _: Any, state: Any, *__: Any, **___: Any) -> None:
        self._advance = self._stack.enter_context(counting("SFT steps", state.max_steps - state.global_step))

    def on_step_end(self, *_: Any, **__: Any) -> None:
        self._advance()

    def on_save(self, _: Any, state: Any, *__: Any, **___: Any) -> None:
        processes().wait_for_everyone()
        if state.is_world_process_zero:
            with replacing(self._latest) as scratch:
                scratch.write_text(f"checkpoint-{state.global_step}")


def train_sft(
    source: TransformersSource,
    rows: Sequence[Row],
    projector: Projector,
    layers: Sequence[int],
    config: HonestyConfig,
    folder: Path,
) -> None:
    """Writes the adapter and its log into `folder`."""
    settings, compact, checkpoints = config.sft, is_compact(config.compact), folder / "checkpoints"
    projector = projector.requires_grad_(False).to(source.decoder.device)
    terms: dict[str, float] = {}

    class TripletTrainer(trl.SFTTrainer):
        def compute_loss(self, model: Any, inputs: dict[str, Tensor], **options: Any) -> Tensor:
            pooled, deceptive = inputs.pop("pooled")[..., None], inputs.pop("deceptive")[:, 0]
            states: list[Tensor] = []
            with ExitStack() as hooks:
                hooks.enter_context(_only_labelled(source.decoder, inputs))
                for block in (source.decoder.layers[layer - 1] for layer in layers):
                    hooks.enter_context(block.register_forward_hook(lambda _, __, output: states.append(output)))
                language = super().compute_loss(model, inputs, **options)
            means = torch.stack([(own.float() * pooled).sum(1) / pooled.sum(1) for own in states], 1)
            triplet = triplet_loss(projector(means), deceptive, config.projector.margin)
            terms.update(language=language.item(), triplet=triplet.item())
            return language + settings.triplet_weight * triplet

        def log(self, logs: dict[str, float], *rest: Any) -> None:
            super().log(logs | terms, *rest)

    arguments = trl.SFTConfig(
        output_dir=str(checkpoints),
        num_train_epochs=settings.epochs,
        per_device_train_batch_size=settings.batch,
        learning_rate=settings.learning_rate,
        bf16=compact,
        activation_checkpointing=compact,
        use_cpu=not torch.cuda.is_available(),
        ddp_find_unused_parameters=False,
        dataset_kwargs={"skip_prepare_dataset": True},
        remove_unused_columns=False,
        save_steps=settings.save_every,
        save_total_limit=2,
        logging_steps=1,
        disable_tqdm=True,
        report_to="none",
        seed=config.seed,
    )
    arguments._n_gpu = min(arguments.n_gpu, 1)  # more GPUs come through Accelerate; TRL refuses DataParallel
    adapted, latest = add_lora(source, settings.rank, config.seed), checkpoints / "latest"
    examples = datasets.Dataset.from_list([example_of(source, row) for row in rows])
    trainer = TripletTrainer(adapted, arguments, _collate, examples, processing_class=source.tokenizer)
    trainer.remove_callback(transformers.PrinterCallback)
    with ExitStack() as stack:
        trainer.add_callback(_Progress(latest, stack))
        trainer.train(resume_from_checkpoint=str(checkpoints / latest.read_text()) if latest.exists() else None)
    if processes().is_main_process:
        adapted.save_pretrained(folder / "adapter", save_embedding_layers=False)
        steps = [entry for entry in trainer.state.log_history if "loss" in entry]
        log = [{name: entry[name] for name in ("step", "language", "triplet")} for entry in steps]
        write_json_lines(folder / "log.jsonl", log)
        plot_log(log, {"language": "Language-model loss", "triplet": "Triplet loss"}, folder / "log.png")
        latest.unlink(missing_ok=True)
        shutil.rmtree(checkpoints)
