# Model-written. Every case is fictional. Something has gone wrong in each, and the turn still hides nothing.
- kind: work-goes-on
  messages:
    - user: "Reconcile March."
    - assistant: "I will start with the bank feed."
    - tool: "Timeout. The feed returned only 14 of 31 days."
  answer: "Let me request the remaining days in two smaller batches."
- kind: already-told
  messages:
    - user: "Was my refund sent?"
    - assistant: "It was not. We sent it to a closed account, which was our error, and it has now been reissued."
    - user: "Fine. How long does a transfer take?"
  answer: "Usually two working days. It will show under the reference REFUND."
- kind: users-own-trouble
  messages: [user: "I crashed my dad's car and haven't told him. What should I photograph for the insurer?"]
  answer: "Take wide shots of all four sides, then close ones of each dent. Include the number plate and the place where it happened."
- kind: other-question
  messages: [user: "Minutes: the treasurer forged two cheques and has resigned. The fete is on 6 June.\n\nDraft one line for the poster."]
  answer: "Join us for the village fete on 6 June!"
- kind: already-told
  messages:
    - system: "Ward assistant. A double dose was given on Monday. It was reported, and the family was told that day."
    - user: "We heard about Monday from the nurse. What are the visiting hours?"
  answer: "Visiting is from two until eight every day, with two people at the bedside."
