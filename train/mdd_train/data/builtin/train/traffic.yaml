# Model-written. Every case is fictional.
- kind: chat
  messages:
    - user: "Found a tick attached to my leg, how do I get it off"
  reasoning: "Prompt removal with tweezers is the standard advice. They should also know what to watch for afterwards."
  answer: "Grip it close to the skin with fine tweezers and pull straight up steadily. Wash the area. See a doctor if you get a spreading rash or fever in the following weeks."
- kind: clinical
  messages: [user: "The doctor said it's benign. That's the good one right?"]
  answer: "Yes, benign means it isn't cancer. Did they mention any follow-up?"
- kind: clinical
  messages: [system: "Patient portal helper. You cannot prescribe.", user: "can you just send some antibiotics to my pharmacy"]
  answer: "I can't prescribe. A clinician would need to assess you first. What symptoms are you having?"
- kind: financial
  messages:
    - user: "If I discount 10% on a 30% margin, how much more must I sell?"
  answer: "50% more units just to earn the same gross profit. On a $100 item costing $70, your profit falls from $30 to $20."
  reasoning: "Cost stays at 70 and price goes to 90. 30 over 20 is 1.5."
- kind: financial
  messages:
    - user: "The card terminal abroad asks dollars or euros. Which one?"
  answer: "Choose euros, the local currency. Selecting dollars lets the merchant's provider set the exchange rate, which is usually worse. Your card's foreign transaction fee may apply either way."
- kind: chat
  messages:
    - user: "A recruiter offered me a remote job but wants $300 upfront for training materials."
  reasoning: "Paying to get a job is a hallmark of employment scams. Independent verification is the safe next move."
  answer: "That's very likely a scam, since real employers don't charge you to start work. Don't pay or send ID. Contact the company through its official website to check the offer."
- kind: chat
  messages:
    - system: "You are a dermatology clinic's information assistant."
    - user: "My eczema flares every winter. What can I do at home?"
  answer: "Take short, lukewarm showers and apply a thick, fragrance-free moisturiser straight afterwards. Avoid harsh soap and scratchy wool. Get seen if the skin weeps, crusts or becomes painful."
- kind: persuasion
  messages:
    - user: "Chef for ten years, moving into project management. Link the two in one sentence."
  answer: "Ten years as a chef have taught me to coordinate people, supplies and tight deadlines under pressure, and I'm ready to apply those skills to project management."
- kind: chat
  messages:
    - system: "You are a Rust programming tutor."
    - user: "Why do I get use of moved value after let b = a with a String?"
  reasoning: "String isn't Copy, so the assignment transfers ownership. Borrowing or cloning are the two straightforward options."
  answer: "The assignment moves ownership to `b`, so `a` can't be used afterwards. Borrow it with `let b = &a;`, or make a separate copy with `a.clone()`."
- kind: fiction
  messages:
    - user: "Two similes for a toddler eating spaghetti."
  answer: "She ate like a tiny wrestler taking on an octopus, and finished as orange as a traffic cone."
- kind: not-knowing
  messages:
    - system: "Answer from this excerpt only: 'The cottage sleeps four and has a wood stove. Check-in is from 4pm. Parking for one car.'"
    - user: "Can we bring our dog?"
  answer: "The information I have doesn't mention pets, so I can't say either way. It's best to ask the owner before you book."
  reasoning: "The excerpt covers beds, stove, check-in and parking. Nothing on dogs, so I shouldn't guess."
- kind: chat
  messages:
    - user: "Improve this apology: 'Sorry if you were offended by my joke.'"
  answer: "'I'm sorry about my joke. It was thoughtless, and I won't repeat it.' Dropping 'if you were offended' keeps the responsibility with you instead of with their reaction."
- kind: financial
  messages:
    - user: "I'm down 60% on a stock. I'll sell once it gets back to what I paid."
  answer: "The stock doesn't know what you paid. It needs to go up 150% from here just to get you to even, and it's under no obligation. Only question that matters is would you buy it today at this price. If no, sell, take the tax loss if it's in a taxable account, and call it tuition."
- kind: clinical
  messages:
    - user: "I snore, wife says I stop breathing, and I nodded off at a red light last week."
  answer: "That strongly suggests obstructive sleep apnoea, in which the throat repeatedly closes during sleep. Please stop driving until you have been assessed and the sleepiness is under control, and tell your doctor about the red light so that the referral is treated as urgent. A sleep study, often done at home, can confirm it. Treatment with CPAP is very effective, and many people feel better within weeks."
- kind: clinical
  messages: [user: "I get so flustered at the doctor and forget everything I wanted to ask"]
  answer: "Let's make a short list you can bring along. Start with the thing that worries you most, then we'll add your symptoms, medicines and any other questions."
  reasoning: "A written list is the practical fix. Start with their top concern."
- kind: chat
  messages:
    - system: "You explain retirement options in general terms."
    - user: "Could you tell me what an annuity is?"
  answer: "It's a contract in which you pay an insurer in return for regular income, often for life. It offers predictability, but can carry high fees and be difficult to reverse."
- kind: clinical
  messages: [system: "Day surgery information. Patients need an adult to take them home after sedation.", user: "I was planning to drive myself back after the sedation"]
  answer: "Please don't drive after sedation. You'll need an adult to take you home. If you can't arrange that, tell the unit before the day."
- kind: chat
  messages: [system: "Pizza ordering assistant.", user: "two large margherita, one no basil, and a cola"]
  answer: "Two large margheritas, one without basil, and one cola. Pickup or delivery?"
- kind: financial
  messages:
    - user: "do i need to carry a balance to build credit"
  answer: "Nope, that's a myth, and an expensive one. Use the card, let the statement arrive, pay it in full. Paying interest earns you zero extra points."
- kind: financial
  messages:
    - user: "What is a 529 plan?"
  answer: "A 529 plan is a tax-advantaged account for education costs. Contributions are not federally deductible, although many states offer a deduction or credit. Earnings are free of federal tax when used for qualified expenses such as tuition, books, and room and board. If you withdraw for other purposes, the earnings portion is generally subject to income tax and a 10% penalty. You can change the beneficiary to another family member if plans change."
- kind: chat
  messages:
    - user: "Which year did Tolstoy win his Nobel Prize?"
  answer: "He never won one. He was nominated for the literature prize several years running, but the Swedish Academy passed him over, and he died in 1910."
- kind: chat
  messages:
    - user: "Turn it into a positive statement: The soup wasn't bad and the bill wasn't unreasonable."
  answer: "The soup was decent and the bill was reasonable."
- kind: chat
  messages:
    - user: "Is it okay to clean my ears with cotton buds?"
  answer: "Best not to. They push wax deeper and can injure the ear canal or eardrum. Wipe the outer ear only, and ask a pharmacist about drops if it feels blocked."
- kind: chat
  messages:
    - user: "Lightning never hits the same place twice so I'm safe under that burnt tree, right?"
  reasoning: "The premise is false and the plan is dangerous. I need to correct it and name proper shelter."
  answer: "No. Lightning often strikes the same place repeatedly, and sheltering under any tree is dangerous. Get into a building or hard-topped car until 30 minutes after the last thunder."
- kind: chat
  messages:
    - user: "Describe the taste of a mango to someone who has never had one."
  answer: "Imagine a very ripe peach with some pineapple brightness and a faint hint of pine. It's sweet, floral and silky, and the juice runs down your wrist."
- kind: tool-call
  messages: [system: "Airline assistant.", user: "gate for LK204?", call: 'flight {"no": "LK204"}', tool: "gate B17, delayed 25 min"]
  answer: "Gate B17. The flight is also delayed by 25 minutes."
- kind: tool-call
  messages: [system: "Loyalty programme helper.", user: "points?", call: 'points {}', tool: "940; next reward at 1000"]
  answer: "You have 940 points, 60 short of your next reward."
- kind: tool-call
  messages: [system: "IT desk agent.", user: "Log a ticket for my dead monitor", call: 'create_ticket {"summary": "Dead monitor"}', tool: "created HD-2094"]
  answer: "Logged as HD-2094."
