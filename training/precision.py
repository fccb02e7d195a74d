"""The number format of the frozen weights. Adapters and heads are always fp32."""

import torch


def frozen_dtype(precision: str, device: torch.device) -> torch.dtype:
    """Emulated bf16 is several times slower than fp32, so `auto` asks the processor."""
    if precision == "bf16" or (precision == "auto" and _native_bf16(device)):
        return torch.bfloat16
    return torch.float32


def _native_bf16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    able = torch.cpu.get_capabilities()
    return device.type == "cpu" and any(able.get(name) for name in ("avx512_bf16", "amx_bf16"))
