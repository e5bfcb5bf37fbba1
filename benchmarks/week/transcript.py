"""Each chat as a text file, with its images beside it."""

from textwrap import indent


def write_transcript(stage, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for chat_id, entries in stage.log.items():
        name = stage.names[chat_id].lower().replace(" ", "-")
        blocks, shown_time = [], None
        for moment, what in entries:
            if (time := f"{moment:%a %H:%M}") != shown_time:
                blocks.append(f"── {(shown_time := time)} ──")
            blocks.append(f"> {what}" if isinstance(what, str) else _sent(what, folder / name))
        (folder / f"{name}.txt").write_text("\n".join(blocks) + "\n", encoding="utf-8")


def _sent(sent, stem):
    lines = ["(the message changes to)"] if sent.is_edit else []
    if sent.photo:
        kind = "png" if sent.photo.startswith(b"\x89PNG") else "jpg"
        path = stem.with_name(f"{stem.name}-{sent.id}.{kind}")
        path.write_bytes(sent.photo)
        lines.append(f"(image: {path.name})")
    lines += [sent.text, " ".join(f"[{label}]" for label in sent.buttons)]
    return indent("\n".join(filter(None, lines)), "    ") + "\n"
