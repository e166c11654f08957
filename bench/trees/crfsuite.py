"""A chain CRF over a document's nodes, with features like formlex's. Prints its times and F1 as JSON."""
import gzip, json, math, os, re, sys, tempfile, time
from collections import Counter

import lxml.etree, lxml.html, pycrfsuite

WORD = re.compile(r"[^\W\d_]+|\d+")


def shape(text):
    return re.sub(r"\d", "9", re.sub(r"[a-z]", "a", re.sub(r"[A-Z]", "A", text)))


def names(element):
    return [f"{key}={part}" for key, value in element.attrib.items() for part in value.split()][:12]


def sequence(document):
    """The paths and the features of the elements. Those of a page that have no text are left out."""
    is_html = document["format"] == "html"
    root = (lxml.html.document_fromstring if is_html else lxml.etree.fromstring)(document["content"])
    paths, items, before, heading = [], [], "", []
    pending = [(root, f"/{root.tag}[1]", root.tag, 0, [])]
    while pending:
        element, path, template, slot, above = pending.pop()
        text = " ".join("".join(element.itertext())[:400].split())
        if is_html and not text:
            continue
        own, words, brief = names(element), WORD.findall(text[:140].lower())[:16], re.sub(r"([Aa])\1+", r"\1", shape(text[:60]))
        name_words = WORD.findall(" ".join(element.attrib.values()).lower())[:12]
        parent, left, right = element.getparent(), element.getprevious(), element.getnext()
        item = ["bias", f"tag={element.tag}", f"path={template}", f"exact={path}", f"slot={slot}", f"children={len(element)}"]
        item += [f"{side}={other.tag}" for side, other in (("under", parent), ("left", left), ("right", right)) if other is not None]
        item += [f"siblings={0 if parent is None else len(parent)}", f"size={int(2 * math.log2(len(text) + 1))}", f"words={len(words)}"]
        item += [f"shape={shape(text[:16])}", f"brief={brief[:12]}", f"begins={brief[:1]}", f"ends={shape(text[-1:])}", f"text={text[:40]}"]
        for prefix, bag in (("is", own), ("name", name_words), ("above", above), ("word", words), ("token", set(brief.split())), ("has", set(brief))):
            item += [f"{prefix}={value}" for value in bag]
        if is_html:
            item += [f"after={before}"] + [f"heading={word}" for word in heading]
            before = before if len(element) else text[:40]
            heading = words[:6] if re.fullmatch(r"h[1-6]", element.tag) else heading
        paths.append(path)
        items.append(item)
        seen, children, inherited = Counter(), [], list(dict.fromkeys(name_words + above))[:16]
        for index, child in enumerate(element.iterchildren("*")):
            seen[child.tag] += 1
            children.append((child, f"{path}/{child.tag}[{seen[child.tag]}]", f"{template}/{child.tag}", index, inherited))
        pending += reversed(children)
    return paths, items


def read(path):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def timed(work):
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def fit(documents, sequences, model):
    trainer = pycrfsuite.Trainer(params={"c2": 0.05, "max_iterations": 100}, verbose=False)
    for document, (paths, items) in zip(documents, sequences):
        trainer.append(items, [document["labels"].get(path, "") or "-" for path in paths])
    trainer.train(model)


def tag(sequences, model):
    tagger = pycrfsuite.Tagger()
    tagger.open(model)
    return [{path: label for path, label in zip(paths, tagger.tag(items)) if label != "-"} for paths, items in sequences]


train, test = read(sys.argv[1]), read(sys.argv[2])
with tempfile.TemporaryDirectory() as folder:
    model = os.path.join(folder, "model")
    sequences, train_features = timed(lambda: [sequence(document) for document in train])
    _, training = timed(lambda: fit(train, sequences, model))
    sequences, test_features = timed(lambda: [sequence(document) for document in test])
    answers, labelling = timed(lambda: tag(sequences, model))
right = sum(len(answer.items() & document["labels"].items()) for answer, document in zip(answers, test))
total = sum(len(answer) + len(document["labels"]) for answer, document in zip(answers, test))
print(json.dumps({"train": train_features + training, "trainAlone": training, "label": test_features + labelling, "labelAlone": labelling, "f1": 2 * right / total}))
