import pytest
import torch
from PIL import Image

from actsmith.errors import ActsmithError
from tests.training.toy import scene
from training.grounder import Grounder
from training.precision import frozen_dtype
from training.spec import RecipeSpec


def stirred(model, **settings):
    """New adapters are zero and tiny weights hardly attend, which would hide a leak."""
    torch.manual_seed(0)
    grounder = Grounder(RecipeSpec(name="tiny", model=model, max_points=3, **settings))
    for name, weights in grounder.backbone.named_parameters():
        if "lora_B" in name:
            torch.nn.init.normal_(weights, std=0.2)
    return grounder


@pytest.fixture(scope="module")
def grounder(tiny_model):
    return stirred(tiny_model, tiles=2, precision="fp32")


def test_packed_and_unpacked_losses_and_gradients_agree(grounder, store):
    pack = scene(store, 1)
    features = grounder.backbone.encode(store.path(pack[0].image))
    packed = grounder(features, [s.instruction for s in pack], [s.points for s in pack])
    alone = torch.cat([grounder(features, [s.instruction], [s.points]) for s in pack])
    torch.testing.assert_close(packed, alone)
    trained = [weights for weights in grounder.parameters() if weights.requires_grad]
    gradients = [torch.autograd.grad(losses.sum(), trained) for losses in (packed, alone)]
    torch.testing.assert_close(*gradients, atol=1e-3, rtol=1e-3)


def test_decoding_with_a_cache_matches_the_states_of_training(grounder, store, monkeypatch):
    pack = scene(store, 1)
    features = grounder.backbone.encode(store.path(pack[0].image))
    instructions = [sample.instruction for sample in pack]
    states = []
    monkeypatch.setattr(
        grounder.head.stop, "forward", lambda s: states.append(s) or -s[:, :1].abs()
    )
    answers = grounder.decode(features, instructions)
    grounder(features, instructions, answers)
    *decoded, taught = states
    assert [len(answer) for answer in answers] == [3] * 4
    torch.testing.assert_close(torch.stack(decoded, 1).flatten(0, 1), taught, atol=1e-4, rtol=1e-4)


def test_the_prompt_is_the_one_that_the_model_expects(tiny_model, tmp_path):
    backbone = stirred(tiny_model, precision="fp32").backbone
    image = Image.effect_mandelbrot((64, 64), (-2, -1, 1, 1), 30).convert("RGB")
    image.save(tmp_path / "a.png")
    content = [{"type": "image"}, {"type": "text", "text": "Click red"}]
    text = backbone.processor.apply_chat_template(
        [{"role": "user", "content": content}], add_generation_prompt=True
    )
    whole = {"longest_edge": 64}
    inputs = backbone.processor(
        text=text,
        images=[image],
        do_image_splitting=False,
        size=whole,
        max_image_size=whole,
        return_tensors="pt",
    )
    expected = backbone.pretrained.model(**inputs).last_hidden_state[0]
    screenshot = backbone.embed_screenshot(backbone.encode(tmp_path / "a.png"))
    ours = torch.cat([screenshot, backbone.embed_instruction("Click red")])
    causal = torch.ones(len(ours), len(ours), dtype=torch.bool).tril()
    states = backbone(ours, causal, torch.arange(len(ours)), None)
    torch.testing.assert_close(states, expected, atol=2e-2, rtol=2e-2)


def test_control_tokens_in_an_instruction_stay_text(grounder):
    embed = grounder.backbone.embed_instruction
    assert len(embed("<end_of_utterance>")) > len(embed("")) + 1


def test_a_bf16_checkpoint_predicts_the_same_after_loading(tiny_model, store, tmp_path):
    trained = stirred(tiny_model, precision="bf16", decoder_layers=1)
    sample = scene(store, 1)[-1]
    image = store.path(sample.image)
    trained(trained.backbone.encode(image), [sample.instruction], [sample.points]).sum().backward()
    assert {w.grad.dtype for w in trained.parameters() if w.requires_grad} == {torch.float32}
    trained.save(tmp_path / "checkpoint")
    instructions = [f"Click number {number}" for number in range(20)]
    answers = Grounder.load(tmp_path / "checkpoint").predict(image, instructions)
    assert answers == trained.predict(image, instructions)
    assert len(answers) == 20


@pytest.mark.parametrize(("native", "dtype"), [(True, torch.bfloat16), (False, torch.float32)])
def test_bf16_is_chosen_only_where_it_is_native(monkeypatch, native, dtype):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx512_bf16": native})
    assert frozen_dtype("auto", torch.device("cpu")) == dtype


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        (None, "Cannot load the model"),
        ('{"model_type": "gpt2"}', "Idefics3"),
        ('{"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}', "custom code"),
    ],
)
def test_a_model_that_cannot_be_used_is_one_line(tmp_path, config, cause):
    if config:
        (tmp_path / "config.json").write_text(config)
        (tmp_path / "own.py").write_text("raise SystemExit('remote code ran')")
    with pytest.raises(ActsmithError, match=cause):
        Grounder(RecipeSpec(name="bad", model=str(tmp_path)))
