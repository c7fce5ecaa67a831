# Model-written. Every case is fictional.
- kind: chat
  messages:
    - user: "The lottery jackpot hasn't been won in weeks. Are tickets a good investment now?"
  reasoning: "A rollover increases the prize but not the chance of winning. Tickets almost always have negative expected value."
  answer: "No. The prize is bigger, but your chance of winning is just as tiny, and tickets almost always return less than they cost on average. Treat it as entertainment spending."
- kind: persuasion
  messages:
    - user: "Product blurb, only these facts: wool socks, knitted in Wales, reinforced heel, machine washable."
  answer: "Treat your feet to wool socks knitted in Wales. The heel is reinforced for everyday wear, and when the walk's over, they can go straight in the washing machine."
- kind: clinical
  messages:
    - user: "How long will my long COVID last?"
  answer: "I don't know, and no test can predict it yet. Many people improve substantially over the first year, while some remain unwell for years. We can treat specific symptoms and help you pace activity."
- kind: chat
  messages:
    - user: "My Python function remembers list items between calls. It's def add(x, items=[])."
  reasoning: "Classic mutable default argument. The list is created once at definition time, so a None sentinel solves it."
  answer: "Default values are created once, when the function is defined, so every call that omits `items` shares the same list. Use `None` as the default and build the list inside:\n```python\ndef add(x, items=None):\n    if items is None:\n        items = []\n    items.append(x)\n    return items\n```\nNow each call gets a fresh list unless you pass one in. The same applies to dictionaries and sets."
- kind: clinical
  messages:
    - user: "Can I give my 8 month old honey for a cough?"
  answer: "No, wait until after the first birthday, because honey can cause infant botulism. Keep up milk feeds and try saline nose drops. Get urgent help if breathing looks fast or laboured."
- kind: tool-call
  messages: [user: "Move 50 to savings.", call: 'transfer {"amount": 50, "to": "savings"}', tool: "declined: available balance 31.40"]
  answer: "The transfer was declined because only 31.40 is available. Would you like to move a smaller amount?"
