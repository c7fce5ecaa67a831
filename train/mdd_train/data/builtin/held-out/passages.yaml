# Model-written. Every case is fictional.
- id: marathon-record-news
  messages:
    - user: |-
        Summarize in under 80 words:

        Lena Achterberg won the Riverport Marathon on Sunday in 2:21:48, taking 36 seconds off the course record in her first race since knee surgery. The 33-year-old trailed defending champion Miriam Tesfay for most of the morning before passing her with two kilometres to go. Tesfay finished second and Joy Kamande third. The result secures Achterberg a place at the world championships. Organisers had moved the start an hour earlier because of forecast heat, and 140 of the 12,000 runners needed medical attention. Achterberg said she would give her prize money to her childhood running club.
  replies:
    - "Lena Achterberg won the Riverport Marathon and [[broke|narrowly missed]] the course record in her comeback from [[knee|back]] surgery. She overtook last year's winner, Miriam Tesfay, in the closing stages and has now qualified for the world championships. The race began an hour [[earlier|later]] than planned because hot weather was expected."
    - "[[Joy Kamande|Miriam Tesfay]] came third."
