"""A test model as a GGUF file, converted once and kept in the user's cache. Run this file to print its path.

135M, the default, tests the wire. 1.7B can hold a conversation.
"""

import json
import os
import sys
from pathlib import Path

from platformdirs import user_cache_path

FILES = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"]


def smollm(size="135M"):
    name = f"SmolLM2-{size}-Instruct"
    path = user_cache_path("tablehand-tests", ensure_exists=True) / f"{name}-Q8_0.gguf"
    if not path.exists():
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        from huggingface_hub import snapshot_download

        partial = path.with_suffix(f".{os.getpid()}")
        convert(Path(snapshot_download(f"HuggingFaceTB/{name}", allow_patterns=FILES)), partial)
        partial.replace(path)
    return path


def convert(folder, path):
    import gguf

    config, tokenizer, chat = (json.loads((folder / name).read_bytes()) for name in FILES if name.endswith(".json"))
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weights in _weights(folder, config):
        kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim > 1 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), gguf.quantize(weights, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _weights(folder, config):
    import numpy as np
    from safetensors import deserialize

    rotary_heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, tensor in deserialize((folder / "model.safetensors").read_bytes()):
        # A bfloat16 is the top half of a float32.
        weights = (np.frombuffer(tensor["data"], np.uint16).astype(np.uint32) << 16).view(np.float32)
        if heads := rotary_heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring rows, where transformers pairs each head's two halves.
            weights = weights.reshape(heads, 2, -1, config["hidden_size"]).swapaxes(1, 2)
        yield name, weights.reshape(tensor["shape"])


if __name__ == "__main__":
    print(smollm(*sys.argv[1:]))
