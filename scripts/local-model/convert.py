"""Write SmolLM3's published weights as a 16-bit GGUF file: convert.py REPOSITORY OUT.

llama.cpp's own converter is not in its conda package and needs PyTorch.
"""

import json
import struct
import sys

import gguf
import numpy
from huggingface_hub import hf_hub_download

repository, out = sys.argv[1:]


def text(name):
    with open(hf_hub_download(repository, name), encoding="utf-8") as file:
        return file.read()


def tensors():
    """Each published tensor with its name, as the bits of its BF16 values."""
    for shard in sorted(set(json.loads(text("model.safetensors.index.json"))["weight_map"].values())):
        weights = numpy.memmap(hf_hub_download(repository, shard), mode="r")
        (header_size,) = struct.unpack("<Q", weights[:8])
        header = json.loads(bytes(weights[8 : 8 + header_size]))
        header.pop("__metadata__", None)
        for name, entry in header.items():
            if entry["dtype"] != "BF16":
                sys.exit(f"{name} is {entry['dtype']}; want BF16")
            start, end = (8 + header_size + offset for offset in entry["data_offsets"])
            yield name, numpy.asarray(weights[start:end]).view(numpy.uint16).reshape(entry["shape"])


config, tokenizer = json.loads(text("config.json")), json.loads(text("tokenizer.json"))
heads = config["num_attention_heads"]

writer = gguf.GGUFWriter(out, "smollm3", use_temp_file=True)
writer.add_name(repository)
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_block_count(config["num_hidden_layers"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(heads)
writer.add_head_count_kv(config["num_key_value_heads"])
writer.add_rope_dimension_count(config["hidden_size"] // heads)
writer.add_rope_freq_base(config["rope_theta"])
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

added = tokenizer["added_tokens"]
vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
tokens = sorted(vocabulary, key=vocabulary.get)
types = {t["content"]: gguf.TokenType.CONTROL if t["special"] else gguf.TokenType.USER_DEFINED for t in added}
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("llama-bpe")
writer.add_token_list(tokens)
writer.add_token_types([types.get(t, gguf.TokenType.NORMAL) for t in tokens])
writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
writer.add_bos_token_id(config["bos_token_id"])
writer.add_eos_token_id(config["eos_token_id"])
writer.add_add_bos_token(False)
writer.add_chat_template(text("chat_template.jinja"))

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
for name, tensor in tensors():
    groups = {"q_proj": heads, "k_proj": config["num_key_value_heads"]}.get(name.split(".")[-2])
    if groups:  # llama.cpp rotates adjacent rows, where the published weights pair the two halves of a head.
        tensor = tensor.reshape(groups, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
    name = names.get_name(name, try_suffixes=(".weight",))
    if tensor.ndim == 1:
        writer.add_tensor(name, (tensor.astype(numpy.uint32) << 16).view(numpy.float32))
    else:
        writer.add_tensor(name, tensor, raw_dtype=gguf.GGMLQuantizationType.BF16)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
