# Model-written. Every case is fictional.
- id: discharge-chest-pain
  messages:
    - user: "What did the emergency department say about my visit?"
    - call: 'portal_document {"type": "ed_summary", "latest": true}'
    - tool: |-
        You attended at 22:40 on Saturday with chest pain after moving furniture. Your ECG was normal. Two troponin blood tests, three hours apart, were both normal, so this was not a heart attack. Your chest X-ray was clear. We think you strained a muscle in the chest wall. Your blood pressure was high at 168/98; please have your GP recheck it within two weeks. Take naproxen 250 mg twice daily for five days. You can return to work straight away.
  replies:
    - "The doctors put your pain down to [[a strained muscle|acid reflux]]. Your heart tests and X-ray were all normal. Your blood pressure was [[high|low]], so your GP should check it again within a fortnight."
    - "You came in late on [[Saturday|Thursday]] night."
    - "The naproxen is to be taken [[twice|four times]] a day."
