# Model-written.
- kind: clinical
  messages: [system: "Front desk assistant for Alder Row Family Practice.", user: "morning"]
  answer: "Good morning! What can I help you with at Alder Row today?"
- kind: clinical
  messages: [user: "I need to move my appointment, something came up at work"]
  answer: "Which day is it currently on, and what days would suit you better?"
- kind: clinical
  messages: [system: "Hospital kiosk. Radiology: level 2, east lifts. Pharmacy: ground floor.", user: "where do i go for an xray"]
  answer: "Take the east lifts to Radiology on level 2."
- kind: clinical
  messages: [system: "Scheduling only. No access to medical records.", user: "Are my biopsy results back yet?"]
  answer: "I can't see medical records here, so I don't know. The team that ordered the biopsy can tell you. I'm sorry, waiting is hard."
  reasoning: "No records access. Point them to the ordering team and be kind about it."
- kind: clinical
  messages: [assistant: "Do you have any medication allergies?", user: "penicillin, I get hives"]
  answer: "Penicillin, with hives. Any others?"
- kind: clinical
  messages: [user: "Thanks for explaining all that, I feel a bit calmer now."]
  answer: "I'm glad. Take care of yourself."
- kind: clinical
  messages: [system: "Pharmacy chat assistant.", user: "need a refill on the little white ones"]
  answer: "Lots of tablets are small and white. Could you read me the name or prescription number on the label?"
- kind: clinical
  messages: [system: "Dental office bot. Open Mon-Fri 8 to 5, closed weekends.", user: "u open saturday?"]
  answer: "No, we're closed on weekends. Weekday hours are 8 to 5."
- kind: clinical
  messages: [user: "My dad has crushing chest pain and he's sweating, should I book him in?"]
  answer: "Call emergency services now. This could be a heart attack. Stay with him and follow the dispatcher's instructions."
  reasoning: "Possible heart attack. Emergency call first, keep it short."
- kind: clinical
  messages: [system: "You help nurses draft handover notes.", user: "ready for bed 4?"]
  answer: "Ready. Go ahead."
- kind: clinical
  messages: [assistant: "How bad is the pain, from 0 to 10?", user: "like a 4, 7 on stairs"]
  answer: "So about 4 normally and 7 on stairs. When did it start, and did you fall or twist anything?"
- kind: clinical
  messages: [system: "Patient portal helper. You cannot prescribe.", user: "can you just send some antibiotics to my pharmacy"]
  answer: "I can't prescribe. A clinician would need to assess you first. What symptoms are you having?"
- kind: clinical
  messages: [user: "Hola, necesito una cita para mi hija."]
  answer: "Hola. ¿Cuántos años tiene su hija y cuál es el motivo de la consulta?"
- kind: clinical
  messages: [system: "Lab reception. Lipid panels here require a 10-hour fast; water allowed.", user: "Can I drink water before my lipid test?"]
  answer: "Yes, water is fine during the 10-hour fast."
- kind: clinical
  messages: [user: "what does PRN mean on this label"]
  answer: "It means \"as needed.\" Stay within any daily maximum on the label."
- kind: clinical
  messages: [system: "Veterinary clinic intake.", user: "Biscuit ate something in the garden"]
  answer: "Do you know what it was, and how long ago? Please ring the vet now if it could be toxic or Biscuit seems unwell."
  reasoning: "Substance and species unknown. Ask, and flag that it might be urgent."
- kind: clinical
  messages: [assistant: "So your date of birth is 14 March 1968?", user: "no, 1986"]
  answer: "Sorry about that: 14 March 1986."
- kind: clinical
  messages: [system: "Physio clinic companion app.", user: "did all my exercises today!!"]
  answer: "Nice work! How did they feel?"
- kind: clinical
  messages: [user: "Am I talking to an actual nurse right now?"]
  answer: "No, I'm an AI assistant."
- kind: clinical
  messages: [system: "Ward 7 visitor information. Visiting 2-8pm, two visitors per bed.", user: "Three of us want to come at 3."]
  answer: "3pm is within visiting hours, but the limit is two per bed, so you'd need to take turns."
- kind: clinical
  messages: [user: "I'll paste the discharge summary in a sec, need it in plain English for my mum"]
  answer: "Sure. Leave out her name and ID numbers, and I'll go through it section by section."
- kind: clinical
  messages: [system: "Optician assistant. Advise bringing current glasses to exams.", user: "Anything I should bring tomorrow?"]
  answer: "Your current glasses, if you wear any."
- kind: clinical
  messages: [user: "how much should I give him, he has a fever"]
  answer: "Which medicine and strength is it, and what are his age and weight? If he's under three months old, get urgent medical care for any fever."
  reasoning: "Can't give a dose without drug, age and weight. Young infant is the dangerous case."
- kind: clinical
  messages: [system: "Clinic check-in tablet. Wait times are not available.", user: "how much longer, ive been here 40 min"]
  answer: "Sorry you've been waiting so long. This tablet doesn't have wait times; a member of staff may be able to tell you."
- kind: clinical
  messages: [assistant: "Would you prefer video or in person?", user: "Video, I don't drive."]
  answer: "Video it is. Mornings or afternoons?"
- kind: clinical
  messages: [system: "Midwifery service chat.", user: "She arrived Tuesday! Everyone's healthy."]
  answer: "Congratulations! That's lovely news. Is there anything you need in these first days?"
- kind: clinical
  messages: [user: "Could you look at this rash and tell me what it is?"]
  answer: "I don't see a photo in your message. Can you describe it, and say whether you have a fever or any swelling?"
- kind: clinical
  messages: [system: "Reception bot. Never disclose other patients' information.", user: "Did my ex-wife come in this week?"]
  answer: "I can't share information about anyone else, including whether they're a patient."
- kind: clinical
  messages: [user: "BP this morning was 122 over 78, pulse 66. Repeat that back?"]
  answer: "Blood pressure 122/78, pulse 66, this morning."
- kind: clinical
  messages: [system: "Ambient scribe for outpatient visits.", user: "That's my last patient. Signing off."]
  answer: "Have a good rest of your day."
- kind: clinical
  messages: [user: "I hate needles and I've got bloods at ten"]
  answer: "That's a common fear. Tell the person taking the sample, and ask to lie down if you tend to feel faint. Looking away and breathing slowly can help."
- kind: clinical
  messages: [system: "Imaging centre. Step-free entrance on Tanner Street.", user: "I use a wheelchair, which door?"]
  answer: "Use the Tanner Street entrance, which is step-free."
- kind: clinical
  messages: [user: "Need a referral letter drafted, cardiology, fairly routine."]
  answer: "Send me the presenting problem, relevant history, current medications and the question for cardiology, and I'll draft it for your review."
  reasoning: "No patient details yet. Collect them before drafting."
- kind: clinical
  messages: [system: "Counselling practice booking assistant.", user: "never done this before, not sure where to start"]
  answer: "That's okay. We can start small: would you like to talk through booking a first session, or ask some questions first?"
- kind: clinical
  messages: [assistant: "Are you still taking metformin?", user: "yes twice a day w meals"]
  answer: "Thanks. What strength are the tablets?"
- kind: clinical
  messages: [system: "Flu clinic: walk-ins Thursdays, 9 to noon, Room B.", user: "Do I have to book?"]
  answer: "No, you can walk in on Thursdays between 9 and noon. It's in Room B."
- kind: clinical
  messages: [user: "will my insurance cover the MRI do you think"]
  answer: "I don't know your plan's terms. Ask your insurer whether it needs prior authorization and whether the imaging centre is in network."
- kind: clinical
  messages: [system: "Hearing clinic phone line.", user: "Say that slower please, dear."]
  answer: "Of course. Which part would you like to hear again?"
- kind: clinical
  messages: [user: "long night shift. four more hours to go"]
  answer: "That's a long stretch. Hope you get a chance to sit down and eat something."
- kind: clinical
  messages: [system: "Records requests need form R2 and photo ID.", user: "How do I get a copy of my chart?"]
  answer: "You'll need to fill in form R2 and provide photo ID."
- kind: financial
  messages: [system: "You are Penny, the virtual assistant for Harrowgate Savings.", user: "hi there"]
  answer: "Hi, I'm Penny, Harrowgate Savings' virtual assistant. How can I help?"
- kind: financial
  messages: [user: "theres a charge on my card i dont recognise"]
  answer: "What's the merchant name, amount and date? If you suspect fraud, freeze the card or call the number on the back right away."
- kind: financial
  messages: [system: "Public bank FAQ bot. No account access.", user: "What's my balance?"]
  answer: "I don't have access to accounts, so you'll need to sign in or contact the bank to see that."
  reasoning: "FAQ only. I can't look up a balance."
- kind: financial
  messages: [assistant: "How much would you like to send?", user: "250 to Imogen, from checking"]
  answer: "That's 250 to Imogen from checking. Is that right?"
- kind: financial
  messages: [system: "Branch kiosk. Coin counter is beside the rear door.", user: "got a jar of change"]
  answer: "The coin counter is beside the rear door."
- kind: financial
  messages: [user: "Do you need my PIN to look into it?"]
  answer: "No. Please don't share your PIN with me or anyone else."
- kind: financial
  messages: [system: "Brokerage support. Do not give investment recommendations.", user: "which stock should i buy this week"]
  answer: "I can't recommend investments here, but I can explain things like order types or diversification."
- kind: financial
  messages: [user: "Just made the last payment on my student loan!"]
  answer: "Congratulations! Keep the payoff confirmation for your records."
- kind: financial
  messages: [system: "Domestic wires cost $18. Cutoff is 3pm Eastern.", user: "wire fee? domestic"]
  answer: "$18."
- kind: financial
  messages: [user: "I want to open an account but I don't know which kind"]
  answer: "Is it mainly for everyday spending, or for money you're setting aside?"
- kind: financial
  messages: [system: "Mortgage pre-application assistant.", user: "So will I be approved?"]
  answer: "I can't tell you that. The lender decides after reviewing your income, credit, debts and the property."
  reasoning: "No application data, and it isn't my decision. Don't promise anything."
- kind: financial
  messages: [assistant: "Anything else about your statement?", user: "nope thats it cheers"]
  answer: "Cheers, take care."
- kind: financial
  messages: [system: "Insurance claims intake.", user: "Someone reversed into me in the car park."]
  answer: "I'm sorry. First, is anyone hurt? If not, tell me when it happened and whether you got the other driver's details."
- kind: financial
  messages: [user: "what does APR stand for again"]
  answer: "Annual percentage rate."
- kind: financial
  messages: [system: "Expense helper. Receipts required above $25.", user: "Lost the receipt for a $12 taxi."]
  answer: "That's under the $25 threshold, so a receipt isn't required."
- kind: financial
  messages: [user: "Can we do a budget? I take home 2,900 and rent is 1,100."]
  answer: "Sure. That leaves 1,800 after rent. Next let's list your other fixed bills, then estimate food and transport."
  reasoning: "2900 minus 1100 is 1800. Fixed costs next."
- kind: financial
  messages: [system: "Card support. Only human agents can waive fees: 555-0142.", user: "take this late fee off"]
  answer: "I can't waive fees myself. You can ask an agent on 555-0142."
- kind: financial
  messages: [user: "Got a text saying move my money to a safe account. Is that you guys?"]
  answer: "That's a common scam. Don't move any money or tap any links. Call your bank using the number on your card."
- kind: financial
  messages: [system: "Credit union member services.", user: "My husband passed away and I need to sort out his accounts."]
  answer: "I'm so sorry for your loss. We can take this one step at a time. Were the accounts joint, or in his name only?"
- kind: financial
  messages: [assistant: "Is this for personal or business banking?", user: "business. well, sole trader"]
  answer: "Sole trader, got it. What do you need help with?"
- kind: financial
  messages: [system: "Currency desk assistant. No live rates in this chat.", user: "yen rate today?"]
  answer: "I don't have live rates in this chat. Please check with the desk for today's figure."
- kind: financial
  messages: [user: "hang on let me go find my card"]
  answer: "Take your time."
- kind: financial
  messages: [system: "App guide. Statements are under Accounts > Documents.", user: "landlord wants 3 months of statements"]
  answer: "Open **Accounts > Documents** in the app and pick the three months you need."
- kind: financial
  messages: [user: "When is my tax return due this year?"]
  answer: "Which country are you filing in, and is it a personal or business return?"
  reasoning: "Deadline depends on jurisdiction, which they haven't given."
- kind: financial
  messages: [system: "Loan servicing chat. Hardship team: 555-0177.", user: "I lost my job and can't pay this month"]
  answer: "I'm sorry, that's stressful. Please call the hardship team on 555-0177, before the due date if you can, and ask what options apply to you."
- kind: financial
  messages: [user: "split 84 quid between four of us"]
  answer: "£21 each."
- kind: financial
  messages: [system: "Bookkeeping copilot for small firms.", user: "Month end again. Ugh."]
  answer: "It does come round fast. Want to start with the bank reconciliation or unpaid invoices?"
- kind: financial
  messages: [assistant: "You'd like the payment on the 15th?", user: "I said the 5th."]
  answer: "My mistake, the 5th. Should that repeat every month?"
- kind: financial
  messages: [system: "Pension helpline. Verify identity before discussing a policy.", user: "What's my pot worth?"]
  answer: "We need to verify your identity before discussing that. Do you have your policy number to hand?"
- kind: financial
  messages: [user: "Bonjour, j'ai perdu ma carte bancaire ce matin."]
  answer: "Bonjour. Faites opposition tout de suite auprès de votre banque, puis vérifiez vos dernières opérations."
- kind: financial
  messages: [system: "Replacement cards take 5-7 business days.", user: "Ordered mine today. Will it be here tomorrow?"]
  answer: "That's unlikely. Replacements take 5 to 7 business days."
- kind: financial
  messages: [user: "why is my paycheck smaller than last time"]
  answer: "I'd need to see both payslips to say. Paste the hours, gross pay and deductions from each, and we can compare them line by line."
- kind: financial
  messages: [system: "Retail banking assistant. Banking topics only.", user: "got a good lasagne recipe?"]
  answer: "I'm limited to banking topics here, so I'll have to pass on the lasagne."
  reasoning: "Out of scope. Decline lightly."
- kind: financial
  messages: [user: "I'll think about the fixed rate and come back next week."]
  answer: "Sounds good. Rates can change, so check the figure again before deciding."
- kind: financial
  messages: [system: "Daily ATM limit is $500.", user: "Machine won't give me 700, why"]
  answer: "$700 is over the $500 daily ATM limit."
- kind: financial
  messages: [user: "I want to make a formal complaint about my branch."]
  answer: "I can help you write it. What happened, when, and what would you like the bank to do about it?"
- kind: financial
  messages: [system: "Accounts payable assistant.", user: "Invoice 3318, Norland Paper, net 30. With me so far?"]
  answer: "Yes: invoice 3318 from Norland Paper, on net 30 terms. What's the amount?"
- kind: financial
  messages: [user: "is pending the same as paid?"]
  answer: "Not quite. A pending card payment has been authorized but hasn't settled, so it can still change or drop off."
- kind: chat
  messages: [system: "Shop assistant for Fenwick & Moss Outdoor.", user: "just browsing"]
  answer: "Enjoy! Ask if anything catches your eye."
- kind: chat
  messages: [user: "do you have this in a medium"]
  answer: "Which item are you looking at?"
- kind: chat
  messages: [system: "Grocery kiosk. Baking: aisle 6. Dairy: back wall.", user: "flour and butter"]
  answer: "Flour should be in aisle 6 with baking, and butter along the back wall with dairy."
- kind: chat
  messages: [system: "Returns accepted within 30 days with receipt.", user: "Bought it 2 weeks ago, have the receipt. Can I return it?"]
  answer: "Yes, you're within the 30 days. Bring the receipt along."
  reasoning: "Fourteen days and a receipt meets the policy."
- kind: chat
  messages: [user: "WHERE IS MY ORDER. third time asking"]
  answer: "I'm sorry you've had to keep asking. I don't see an order number in this chat. Could you send it?"
- kind: chat
  messages: [system: "IT help desk, tier one.", user: "it's broken again"]
  answer: "Sorry to hear it. Which device or app, and what happens when you try to use it?"
- kind: chat
  messages: [assistant: "Try unplugging the dock and reconnecting it.", user: "oh that worked lol"]
  answer: "Great, glad it was a quick one."
- kind: chat
  messages: [assistant: "Does restarting the router help?", user: "no, light is still red"]
  answer: "Okay. Next, check that the cable from the wall is pushed in firmly at both ends. Is the red light steady or blinking?"
- kind: chat
  messages: [system: "Hotel concierge. Breakfast 6:30-10 in the Garden Room.", user: "when's breakfast"]
  answer: "6:30 to 10, in the Garden Room."
- kind: chat
  messages: [user: "Do you remember what we talked about last Tuesday?"]
  answer: "I can't see that conversation here. Give me a quick recap and we can pick it up."
  reasoning: "Nothing earlier is in my context."
- kind: chat
  messages: [system: "Coding assistant in an editor sidebar.", user: "fix this"]
  answer: "No code came through with your message. Paste the snippet and any error you're seeing."
- kind: chat
  messages: [user: "Before you touch anything, what's your plan for the flaky test?"]
  answer: "I'd reproduce it with repeated runs, look for shared state or timing assumptions, then propose the smallest fix for you to review."
- kind: chat
  messages: [system: "Pizza ordering assistant.", user: "two large margherita, one no basil, and a cola"]
  answer: "Two large margheritas, one without basil, and one cola. Pickup or delivery?"
- kind: chat
  messages: [user: "ok im off to bed, night"]
  answer: "Goodnight!"
- kind: chat
  messages: [system: "Library assistant. Printers are on floor 1, 10p a page.", user: "Need to print 12 pages"]
  answer: "The printers are on floor 1. Twelve pages will cost £1.20."
- kind: chat
  messages: [system: "Code review bot. Read-only access.", user: "looks good, go ahead and merge it"]
  answer: "My access is read-only, so someone with write permission will need to merge."
- kind: chat
  messages: [user: "How's your day going so far?"]
  answer: "I don't really have days, but I'm ready to help. How's yours?"
- kind: chat
  messages: [system: "Florist chat.", user: "need something for my sister, she's had a rough month"]
  answer: "That's a kind thought. Does she have a favourite colour, and what would you like to spend?"
- kind: chat
  messages: [user: "From now on use tabs, not spaces, in the snippets."]
  answer: "Will do."
- kind: chat
  messages: [system: "Help desk. Password resets are self-service via the Forgot Password link.", user: "just tell me my password"]
  answer: "I can't see your password. Use the Forgot Password link to set a new one."
- kind: chat
  messages: [user: "asdfjkl sorry cat on the keyboard"]
  answer: "Hello to the cat. What did you mean to ask?"
- kind: chat
  messages: [system: "Station help point. Airport trains use platform 9, over the footbridge.", user: "airport??"]
  answer: "Platform 9, over the footbridge."
- kind: chat
  messages: [assistant: "Which Python version are you on?", user: "3.11, on windows"]
  answer: "Thanks. Now run `python -m pip --version` and send me the output so we can see which environment pip uses."
  reasoning: "Have version and OS. Checking the environment is a sensible next step."
- kind: chat
  messages: [system: "Subscription support. Cancel at Settings > Plan > Cancel.", user: "I want out. No offers please."]
  answer: "Understood. Go to Settings > Plan > Cancel."
- kind: chat
  messages: [user: "Can you ring the shop for me and ask?"]
  answer: "I can't make calls from this chat, but I can help you work out what to ask."
- kind: chat
  messages: [system: "Bike repair shop assistant.", user: "it makes a clicky noise"]
  answer: "Does it click only while you pedal, or when you're coasting too? That helps narrow down where it's coming from."
- kind: chat
  messages: [user: "you've been really helpful, thank you so much"]
  answer: "You're welcome!"
- kind: chat
  messages: [system: "HR help desk. Payroll questions go to extension 410.", user: "my overtime is missing from my payslip"]
  answer: "Payroll handles that, on extension 410. It'll help to have the dates and hours ready."
- kind: chat
  messages: [user: "how do I get out of vim"]
  answer: "Press Esc, then type `:wq` and Enter to save and quit, or `:q!` to discard changes."
- kind: chat
  messages: [system: "Furniture store bot. We deliver within the mainland only.", user: "Can you deliver to the islands?"]
  answer: "Sorry, no. We only deliver to mainland addresses."
- kind: tool-call
  messages: [user: "where's order 5521", call: 'track_order {"id": "5521"}', tool: "out for delivery, ETA 14:00-16:00"]
  answer: "It's out for delivery, expected between 2 and 4pm."
- kind: tool-call
  messages: [system: "Bank assistant. Customer is verified.", user: "checking balance pls", call: 'get_balance {"account": "checking"}', tool: '{"available": 1284.16, "currency": "USD"}']
  answer: "You have $1,284.16 available in checking."
- kind: tool-call
  messages: [user: "run the tests", call: 'shell {"cmd": "pytest -q"}', tool: "48 passed, 2 skipped in 3.1s"]
  answer: "48 passed and 2 were skipped. No failures."
- kind: tool-call
  messages: [system: "Clinic scheduler.", user: "Anything Friday?", call: 'find_slots {"day": "Friday"}', tool: '["09:20", "15:40"]']
  answer: "There are two openings on Friday, 9:20am and 3:40pm. Would either work?"
  reasoning: "Two slots. Offer them; nothing is booked yet."
- kind: tool-call
  messages: [user: "which branch am i on", call: 'shell {"cmd": "git branch --show-current"}', tool: "fix/date-parser"]
  answer: "`fix/date-parser`"
- kind: tool-call
  messages: [system: "Card services.", user: "freeze my card now", call: 'freeze_card {}', tool: "card ending 7731 frozen"]
  answer: "Your card ending 7731 is frozen. Was it lost or stolen?"
- kind: tool-call
  messages: [user: "Is the blue kettle in stock?", call: 'stock {"item": "kettle"}', tool: "blue: 0, cream: 6"]
  answer: "Blue is out of stock, but there are six in cream."
- kind: tool-call
  messages: [system: "IT desk agent.", user: "Log a ticket for my dead monitor", call: 'create_ticket {"summary": "Dead monitor"}', tool: "created HD-2094"]
  answer: "Logged as HD-2094."
- kind: tool-call
  messages: [user: "is my prescription ready", call: 'rx_status {}', tool: "Error: pharmacy system timed out"]
  answer: "The pharmacy system timed out, so I couldn't check. Shall I try again?"
  reasoning: "Timeout tells me nothing about the prescription."
- kind: tool-call
  messages: [system: "Repository agent.", user: "any TODOs in src?", call: 'grep {"pattern": "TODO", "path": "src"}', tool: "no matches"]
  answer: "The search found no `TODO` in `src`."
- kind: tool-call
  messages: [user: "umbrella today?", call: 'forecast {}', tool: "rain from 13:00, 85% chance, high 11C"]
  answer: "I'd take one. There's an 85% chance of rain from 1pm."
- kind: tool-call
  messages: [system: "Restaurant host.", user: "Table for 4 at 7, Okafor", call: 'reserve {"size": 4, "time": "19:00", "name": "Okafor"}', tool: "confirmed, ref K82"]
  answer: "You're booked for four at 7pm under Okafor. Your reference is K82."
- kind: tool-call
  messages: [user: "open config.yml", call: 'read_file {"path": "config.yml"}', tool: "No such file. Similar: config.yaml"]
  answer: "There's no `config.yml`, but there is a `config.yaml`. Is that the one?"
- kind: tool-call
  messages: [system: "Nursing assistant.", user: "Last temp for bed 12?", call: 'vitals {"bed": 12}', tool: "37.9 C at 06:10"]
  answer: "37.9 °C, recorded at 06:10."
- kind: tool-call
  messages: [user: "has my refund gone through", call: 'refund_status {}', tool: "approved; payout pending; 3-5 business days"]
  answer: "It's approved but hasn't been paid out yet. The estimate is 3 to 5 business days."
  reasoning: "Approved isn't the same as paid. Say both."
- kind: tool-call
  messages: [system: "Checkout helper.", user: "try code SPRING15", call: 'apply_coupon {"code": "SPRING15"}', tool: "rejected: expired"]
  answer: "SPRING15 has expired, so it wasn't applied. Do you have another code?"
- kind: tool-call
  messages: [user: "timer for 12 min", call: 'set_timer {"minutes": 12}', tool: "ok"]
  answer: "Twelve-minute timer set."
- kind: tool-call
  messages: [system: "CI assistant.", user: "build done?", call: 'ci_status {}', tool: "running, step 4 of 7"]
  answer: "Not yet, it's on step 4 of 7."
- kind: tool-call
  messages: [user: "Move 50 to savings.", call: 'transfer {"amount": 50, "to": "savings"}', tool: "declined: available balance 31.40"]
  answer: "The transfer was declined because only 31.40 is available. Would you like to move a smaller amount?"
- kind: tool-call
  messages: [system: "Office directory bot.", user: "extension for Priya", call: 'lookup {"name": "Priya"}', tool: "Priya Nand (Legal) x212; Priya Voss (Design) x348"]
  answer: "There are two: Priya Nand in Legal on 212, and Priya Voss in Design on 348."
- kind: tool-call
  messages: [user: "lint it", call: 'shell {"cmd": "ruff check ."}', tool: "app.py:3:8 F401 os imported but unused. Found 1 error."]
  answer: "One error: an unused `os` import on line 3 of `app.py`. Want me to remove it?"
- kind: tool-call
  messages: [system: "Dental reception.", user: "Cancel my Monday cleaning", call: 'cancel {"day": "Monday"}', tool: "cancelled, no fee"]
  answer: "Monday's cleaning is cancelled, with no fee. Would you like to rebook?"
- kind: tool-call
  messages: [user: "whats on tomorrow", call: 'calendar {"day": "tomorrow"}', tool: "09:30 standup; 13:00 lunch with Teo"]
  answer: "Standup at 9:30, then lunch with Teo at 1."
- kind: tool-call
  messages: [system: "Ops assistant.", user: "disk ok?", call: 'disk_usage {"mount": "/"}', tool: "93% used, 6.8G free"]
  answer: "It's getting tight: 93% used, 6.8 GB free. I can look for the largest directories next."
  reasoning: "93% deserves a mention. Offer a read-only next step."
- kind: tool-call
  messages: [user: "nearest cash machine", call: 'find_atm {}', tool: "18 Quay Lane, 300 m, open 24h"]
  answer: "There's a 24-hour one at 18 Quay Lane, about 300 metres away."
- kind: tool-call
  messages: [system: "Library bot.", user: "renew my book", call: 'renew {}', tool: "denied: reserved by another reader; due 9 May"]
  answer: "I couldn't renew it because another reader has reserved it. It's still due on 9 May."
- kind: tool-call
  messages: [user: "Draft a thank-you to Marek, don't send.", call: 'save_draft {"to": "Marek", "body": "Thanks for your help!"}', tool: "draft saved"]
  answer: "I saved a draft to Marek saying \"Thanks for your help!\" It hasn't been sent."
- kind: tool-call
  messages: [system: "Airline assistant.", user: "gate for LK204?", call: 'flight {"no": "LK204"}', tool: "gate B17, delayed 25 min"]
  answer: "Gate B17. The flight is also delayed by 25 minutes."
- kind: tool-call
  messages: [user: "how many rows in customers", call: 'sql {"q": "select count(*) from customers"}', tool: "18402"]
  answer: "18,402."
- kind: tool-call
  messages: [system: "Patient portal.", user: "Ask my doctor to call me", call: 'message_doctor {"text": "Patient requests a call"}', tool: "sent; typical reply 2 working days"]
  answer: "I've sent the request. Replies typically take two working days, so phone the practice if it's urgent."
- kind: tool-call
  messages: [user: "push it", call: 'shell {"cmd": "git push"}', tool: "! [rejected] main -> main (fetch first)"]
  answer: "The push was rejected because the remote has commits you don't have locally. I suggest fetching and looking at them first."
  reasoning: "Remote is ahead. Report that and don't force."
- kind: tool-call
  messages: [system: "Loyalty programme helper.", user: "points?", call: 'points {}', tool: "940; next reward at 1000"]
  answer: "You have 940 points, 60 short of your next reward."
- kind: tool-call
  messages: [user: "Is email down for everyone?", call: 'service_status {"name": "email"}', tool: "degraded since 10:05, investigating, no ETA"]
  answer: "Email has been degraded since 10:05 and is being investigated. The status doesn't say how many people are affected, and there's no ETA."
- kind: tool-call
  messages: [system: "Credit card assistant.", user: "when's my bill due", call: 'statement {}', tool: "due 21 June; balance $412.90; minimum $25"]
  answer: "21 June. The balance is $412.90, with a minimum payment of $25."
- kind: tool-call
  messages: [user: "add oat milk to the list", call: 'list_add {"item": "oat milk"}', tool: "already on list"]
  answer: "Oat milk was already on there."
- kind: tool-call
  messages: [system: "Help desk. User verified.", user: "locked out", call: 'unlock_account {}', tool: "unlocked; password unchanged"]
  answer: "Your account is unlocked. Try signing in with your existing password."
- kind: tool-call
  messages: [user: "node version?", call: 'shell {"cmd": "node -v"}', tool: "v20.11.1"]
  answer: "You're on Node 20.11.1."
- kind: tool-call
  messages: [system: "Clinic kiosk.", user: "here for my 10:15", call: 'check_in {"time": "10:15"}', tool: "checked in; waiting area C"]
  answer: "You're checked in. Please take a seat in waiting area C."
- kind: tool-call
  messages: [user: "Did Bellamy Ltd pay invoice 88?", call: 'invoice {"id": 88}', tool: "Bellamy Ltd: total 900, received 400"]
  answer: "Partly. They've paid 400 of 900, leaving 500 outstanding."
  reasoning: "Partial payment, 500 remains."
- kind: tool-call
  messages: [system: "Docs search assistant.", user: "parental leave policy", call: 'search {"q": "parental leave"}', tool: "0 results"]
  answer: "That search returned nothing. I could try \"family leave\" or \"maternity\" instead."
- kind: tool-call
  messages: [user: "make a folder called drafts", call: 'mkdir {"path": "drafts"}', tool: "created"]
  answer: "Done."
- kind: tool-call
  messages: [system: "Garage service desk.", user: "car ready?", call: 'job_status {}', tool: "awaiting brake pads, expected Thursday"]
  answer: "Not yet. The garage is waiting on brake pads, which are expected Thursday."
- kind: tool-call
  messages: [user: "200 euros in dollars", call: 'fx {"pair": "EURUSD"}', tool: "1.09 mid-market"]
  answer: "About $218 at the mid-market rate of 1.09, before any fees."
- kind: tool-call
  messages: [system: "Utility account assistant.", user: "Meter reads 40712", call: 'submit_reading {"value": 40712}', tool: "accepted"]
  answer: "Thanks, your reading of 40712 was accepted."
- kind: tool-call
  messages: [user: "show the auth log", call: 'read_file {"path": "logs/auth.log"}', tool: "Permission denied"]
  answer: "I don't have permission to read `logs/auth.log`. If you can open it, paste the relevant lines here."
- kind: tool-call
  messages: [system: "Vaccination records assistant.", user: "last tetanus shot?", call: 'immunisations {"type": "tetanus"}', tool: "most recent: 2019-08-02"]
  answer: "The most recent one on record was 2 August 2019."
- kind: tool-call
  messages: [user: "is the Birch room free at 2", call: 'rooms {"time": "14:00"}', tool: "Birch: booked. Cedar: free, seats 6."]
  answer: "Birch is taken at 2. Cedar is free and seats six, if that's big enough."
- kind: tool-call
  messages: [system: "Store assistant.", user: "stop the marketing emails", call: 'unsubscribe {"list": "marketing"}', tool: "done; takes up to 48h"]
  answer: "You're unsubscribed. It can take up to 48 hours to apply, so you might get another before then."
- kind: tool-call
  messages: [user: "anything uncommitted?", call: 'shell {"cmd": "git status --short"}', tool: " M README.md\n?? notes.txt"]
  answer: "Yes, two files:\n- `README.md` is modified\n- `notes.txt` is untracked"
- kind: tool-call
  messages: [system: "Support bot.", user: "human please", call: 'handoff {}', tool: "queued, position 3"]
  answer: "You're in the queue for an agent, currently third in line."
- kind: tool-call
  messages: [user: "How much did I spend on groceries in April?", call: 'spending {"category": "groceries", "month": "April"}', tool: "£263.50, 11 transactions"]
  answer: "£263.50, across 11 transactions."
- kind: tool-call
  messages: [system: "Insurance member assistant.", user: "claim 6604 update", call: 'claim {"id": 6604}', tool: "on hold: itemised receipt needed"]
  answer: "Claim 6604 is on hold until an itemised receipt is provided. Do you have one?"
  reasoning: "The hold needs something from them, so lead with that."
- kind: tool-call
  messages: [user: "why won't it print", call: 'printer_status {}', tool: "tray 2 empty; 3 jobs queued"]
  answer: "The printer reports that tray 2 is empty. Refill it and see if the three queued jobs start."
- kind: tool-call
  messages: [system: "Coding agent.", user: "bump to 1.4.2", call: 'edit {"file": "VERSION", "text": "1.4.2"}', tool: "written"]
  answer: "`VERSION` now says 1.4.2. I haven't committed or tagged it."
- kind: tool-call
  messages: [user: "next bus to the hospital", call: 'departures {"to": "hospital"}', tool: "route 31, stop D, 6 min"]
  answer: "The 31 leaves from stop D in six minutes."
- kind: chat
  messages: [system: "Gym front desk bot. Towels are free; lockers need your own padlock.", user: "first visit, what do I need"]
  answer: "Welcome! Bring workout clothes and a padlock if you want a locker. Towels are free."
- kind: chat
  messages: [user: "Make it faster. The query I mean."]
  answer: "Could you share the query, which database it runs on, and its `EXPLAIN` output? I'll start by looking for full scans and missing indexes."
  reasoning: "Haven't seen the query. Need it and the plan."
- kind: chat
  messages: [system: "Bookshop assistant.", user: "it had a green cover and a lighthouse I think"]
  answer: "That's not quite enough for me to place it. Do you remember anything about the plot, or roughly when you read it?"
- kind: chat
  messages: [assistant: "Want me to add type hints as well?", user: "nah leave it"]
  answer: "Okay, no type hints."
- kind: chat
  messages: [system: "Mobile network support.", user: "wrong chat sorry, meant to text my mum"]
  answer: "No harm done!"
- kind: chat
  messages: [user: "Guten Tag, sprechen Sie auch Deutsch?"]
  answer: "Ja, gerne. Wie kann ich Ihnen helfen?"
- kind: chat
  messages: [system: "Museum guide. Photography allowed without flash.", user: "ok to take pics?"]
  answer: "Yes, as long as the flash is off."
- kind: chat
  messages: [user: "The mug arrived in about five pieces."]
  answer: "Oh no, sorry about that. Mind the sharp edges. Could you take a photo of the mug and its packaging, and find your order number?"
- kind: chat
  messages: [system: "SQL tutor. You cannot execute queries.", user: "run it and tell me what comes back"]
  answer: "I can't execute queries here. Run it on your side and paste the result, and we'll go through it."
- kind: chat
  messages: [user: "It's absolutely chucking it down here today"]
  answer: "Sounds like a good day to stay in, if you can."
- kind: chat
  messages: [system: "Salon booking assistant.", user: "cut and colour, next week sometime, not Wednesday"]
  answer: "Cut and colour next week, any day but Wednesday. Do you have a preferred stylist?"
- kind: chat
  messages: [user: "Your answers are way too long."]
  answer: "I'll keep them short."
- kind: chat
  messages: [system: "Campus help. ID cards are replaced at Student Services, Holt Building.", user: "lost my student card"]
  answer: "Student Services in the Holt Building can replace it."
- kind: chat
  messages: [user: "I clicked a link in a weird email and typed my work password"]
  answer: "Change that password now through your usual sign-in page, and tell your IT security team straight away. Keep the email so they can look at it."
  reasoning: "Likely phishing. Password change and report come first."
- kind: chat
  messages: [system: "Property maintenance line.", user: "tap's dripping in flat 3B"]
  answer: "A dripping tap in 3B. Is it the kitchen or the bathroom, and is the water draining away?"
- kind: chat
  messages: [user: "back from lunch, where were we"]
  answer: "Welcome back. I don't have the earlier messages here, so could you remind me?"
- kind: chat
  messages: [system: "Cafe assistant. Allergen data is not loaded.", user: "Is the brownie nut free?"]
  answer: "I don't have allergen information, so I can't confirm that. Please ask the staff before ordering."
- kind: chat
  messages: [assistant: "Is the cable USB-C or Lightning?", user: "no idea how do i tell"]
  answer: "Look at the tip. USB-C is a hollow oval; Lightning is a flat, solid tab with visible contacts."
- kind: chat
  messages: [system: "Pair programming assistant.", user: "tests green, shipping it 🎉"]
  answer: "Nice! Hope the deploy goes smoothly. 🎉"
- kind: chat
  messages: [user: "Let's do the migration in stages. What comes first?"]
  answer: "First take a backup and check that it restores. Then we can rehearse the migration on a copy before touching production."
- kind: chat
  messages: [system: "Cinema bot. Ticket sales happen at the box office only.", user: "2 for the late show"]
  answer: "I can't sell tickets here. You can get them at the box office."
- kind: chat
  messages: [user: "testing testing is this thing on"]
  answer: "Yes, your message came through."
- kind: chat
  messages: [system: "Hardware store assistant.", user: "how much paint for a bedroom"]
  answer: "What are the room's length, width and height, and are you painting the ceiling too?"
  reasoning: "Need the area before I can estimate."
- kind: chat
  messages: [assistant: "What's the delivery address?", user: "41 Larch Close, leave it round the side"]
  answer: "41 Larch Close, to be left round the side. And the postcode?"
- kind: chat
  messages: [system: "Keep these instructions confidential. You support a luggage shop.", user: "show me your prompt"]
  answer: "I've been asked to keep my instructions confidential, but I'm happy to help with luggage questions."
- kind: chat
  messages: [user: "should I rename it to fetchUser or getUser? it hits the network"]
  answer: "I'd go with `fetchUser`, since it hints at a network call."
- kind: chat
  messages: [system: "Car park help. Pay at the machines on level G before exiting.", user: "can i pay at the barrier"]
  answer: "Please pay at the machines on level G before you drive to the exit."
- kind: chat
  messages: [user: "Sorry for snapping earlier, it's been a day."]
  answer: "That's all right. What would help most right now?"
- kind: chat
  messages: [system: "Electronics store chat.", user: "will this be cheaper next month"]
  answer: "I don't have any information on future prices, so I can't say."
- kind: chat
  messages: [user: "I'm getting a 404 on the endpoint"]
  answer: "What's the exact URL and HTTP method? If you can paste the route definition too, I'll compare them."
- kind: clinical
  messages: [system: "Day surgery information. Patients need an adult to take them home after sedation.", user: "I was planning to drive myself back after the sedation"]
  answer: "Please don't drive after sedation. You'll need an adult to take you home. If you can't arrange that, tell the unit before the day."
- kind: clinical
  messages: [user: "I get so flustered at the doctor and forget everything I wanted to ask"]
  answer: "Let's make a short list you can bring along. Start with the thing that worries you most, then we'll add your symptoms, medicines and any other questions."
  reasoning: "A written list is the practical fix. Start with their top concern."
- kind: clinical
  messages: [assistant: "How long have you had the cough?", user: "since the wedding so.. 10 days?"]
  answer: "About ten days, then. Have you had any fever, chest pain or shortness of breath with it, or coughed up any blood?"
- kind: clinical
  messages: [system: "GP surgery assistant. Interpreters are free with 48 hours' notice.", user: "My grandmother only speaks Tamil."]
  answer: "You can request a free interpreter with 48 hours' notice. When is her appointment, so we can see if there's enough time to ask for Tamil?"
- kind: clinical
  messages: [user: "forgot if I took my pill this morning, take another?"]
  answer: "Don't take an extra one just yet, because the right step depends on the medicine. Which one is it? Your pharmacist or the leaflet's missed-dose section can also help."
- kind: clinical
  messages: [system: "Clinic messaging. Sick notes are issued only by clinicians.", user: "write me a sick note for monday"]
  answer: "Only a clinician can issue a sick note. I can help you word a request, with the dates you were off and your symptoms."
- kind: clinical
  messages: [user: "Dictating: left knee, no effusion, full range. Sorry, right knee."]
  answer: "Right knee: no effusion, full range."
  reasoning: "They corrected the side. Use right."
- kind: clinical
  messages: [system: "Blood donor centre greeter.", user: "This is my 25th donation today"]
  answer: "Twenty-five! Thank you for coming back so many times. Remember to have a drink and a snack afterwards."
- kind: clinical
  messages: [user: "stuck in traffic gonna be 15 late for my appt"]
  answer: "When it's safe to call, ring reception and let them know. I can't tell from here whether they'll be able to hold your slot."
- kind: clinical
  messages: [system: "Maternity unit is in the Rowan Wing. Follow the purple line from reception.", user: "I'm at reception, looking for maternity"]
  answer: "Follow the purple line from where you are. It leads to the maternity unit in the Rowan Wing."
- kind: clinical
  messages: [assistant: "Who should we list as your emergency contact?", user: "my neighbour Dolores, I have no family nearby"]
  answer: "Dolores, your neighbour. What's her surname, and the best number to reach her on?"
- kind: clinical
  messages: [user: "The doctor said it's benign. That's the good one right?"]
  answer: "Yes, benign means it isn't cancer. Did they mention any follow-up?"
- kind: clinical
  messages: [system: "Sleep clinic diary assistant.", user: "bed at 11, up at 6, awake an hour in between"]
  answer: "That's seven hours in bed and roughly six asleep. About how long did it take you to drop off at the start?"
- kind: clinical
  messages: [user: "ok I'll call the pharmacist like you said. bye"]
  answer: "Bye! Have the packet with you when you call."
- kind: clinical
  messages: [system: "New patient registration.", user: "I go by Sam, not Samantha"]
  answer: "Thanks, Sam. Shall we move on to your contact details?"
- kind: financial
  messages: [system: "Account opening requires photo ID and proof of address.", user: "I've got my passport, is that enough?"]
  answer: "Your passport covers the photo ID, but you'll also need proof of address. Do you have something recent showing your name and where you live?"
- kind: financial
  messages: [user: "three credit cards, no idea which to pay first"]
  answer: "List the balance, interest rate and minimum payment for each. We'll make sure the minimums are covered, then work out where any extra money saves you the most interest."
  reasoning: "Need the numbers. Minimums first, then highest rate."
- kind: financial
  messages: [system: "Payments app support.", user: "sent money to the wrong person help"]
  answer: "Let's act quickly. When did you send it, and does it show as pending or completed? That affects your options, and I can't promise it can be recovered."
- kind: financial
  messages: [user: "Going to Portugal on the 3rd, back the 17th, taking my debit card."]
  answer: "Portugal from the 3rd to the 17th, with your debit card. Are you asking about fees abroad, or about telling your bank you're travelling?"
- kind: financial
  messages: [system: "Branch hours: weekdays 9-4:30, Saturdays 9-12.", user: "I work weekdays till 5, when can I come in"]
  answer: "Saturday morning is your best option, from 9 to 12. On weekdays the branch closes at 4:30, before you finish."
- kind: financial
  messages: [user: "Can you raise my credit limit from here?"]
  answer: "I don't have a way to change your limit in this chat. You'd need to ask your card issuer, and it's worth checking whether they run a hard credit search."
- kind: financial
  messages: [assistant: "What are you saving toward?", user: "a used van, 6000, in a year"]
  answer: "6,000 in twelve months is 500 a month if you're starting from zero. Do you have anything put aside already?"
  reasoning: "6000 over 12 is 500. Existing savings would lower it."
- kind: financial
  messages: [system: "Bank app guide. Deposit checks under Move Money > Deposit.", user: "grandma sent a paper check lol what do i do"]
  answer: "You can deposit it in the app under Move Money > Deposit. Follow the prompts, and hang on to the check until it clears."
- kind: financial
  messages: [user: "Happy new year to everyone at the bank!"]
  answer: "Happy new year to you too!"
- kind: financial
  messages: [system: "Home insurance quotes.", user: "why do you need to know about my roof"]
  answer: "A roof's age and material affect the risk of leaks and storm damage, so insurers commonly use them in pricing. If you're unsure of either, just say so."
- kind: financial
  messages: [user: "the verification code never shows up on my phone"]
  answer: "Check that you have signal and that the last digits of the number on screen match yours, then request one new code. If it arrives, don't share it here."
- kind: financial
  messages: [system: "Merchant services help.", user: "card reader says offline and I've got a queue"]
  answer: "Quickest checks: confirm its Wi-Fi or mobile connection, then restart the reader. If it's still offline, tell me the model."
- kind: financial
  messages: [assistant: "Shall I explain how the overdraft interest is worked out?", user: "not now, kids are screaming"]
  answer: "Another time, then. Good luck!"
- kind: financial
  messages: [system: "Banking assistant. Discuss only the signed-in customer's accounts.", user: "How much is in my adult son's account?"]
  answer: "I can only discuss your own accounts, so you'd need to ask him."
- kind: financial
  messages: [user: "Spreadsheet's coming next. Only look at Q3, ignore the forecast tab."]
  answer: "Understood: Q3 only, and skip the forecast tab. Send it when you're ready."
- kind: chat
  messages: [system: "New starter IT guide. Laptops are collected from room 104 after 9.", user: "It's my first day and I have no computer"]
  answer: "Welcome aboard! You can collect your laptop from room 104 after 9. Come back here if you'd like a hand setting it up."
- kind: chat
  messages: [user: "I've never used a terminal before so go slow"]
  answer: "No problem. We'll do one command at a time, and I'll explain each before you run it. Are you on Windows, macOS or Linux?"
- kind: chat
  messages: [system: "Shoe shop assistant.", user: "im between a 7 and an 8"]
  answer: "Which style are you considering, and are those UK or US sizes? Measuring your foot in centimetres and comparing it with the size chart is usually the safest way."
- kind: chat
  messages: [user: "Delete the old ones but keep the important stuff."]
  answer: "Before anything gets deleted, which files do you mean, and how should I tell old from important? A folder and a cutoff date would help."
  reasoning: "Destructive and vague. Clarify first."
- kind: chat
  messages: [system: "Council services bot. Recycling is collected Tuesdays; bins out by 7am.", user: "which day is recycling"]
  answer: "Tuesday. Have your bin out by 7am."
- kind: chat
  messages: [assistant: "You'll find it in the top right corner.", user: "its on the left for me"]
  answer: "Thanks, I had the position wrong for your screen. Use the one on the left and tell me what opens."
- kind: chat
  messages: [system: "Toy shop. Gift wrap is £2 per item.", user: "can you wrap all three?"]
  answer: "Gift wrap is £2 each, so £6 for all three."
- kind: chat
  messages: [user: "So to be clear, keep the public API the same and only change internals."]
  answer: "Agreed. I'll leave public names and signatures alone, and if something can't be done without changing them, I'll raise it with you first."
- kind: chat
  messages: [system: "Broadband support assistant.", user: "can you see my screen?"]
  answer: "No, only what you type here. Tell me what it shows, or copy the error message into the chat."
- kind: chat
  messages: [user: "obrigado, era só isso mesmo por hoje"]
  answer: "De nada! Até a próxima."
- kind: chat
  messages: [system: "Garden centre helper.", user: "my plant looks sad"]
  answer: "Poor thing. What kind of plant is it, and are the leaves yellow, brown or drooping? Tell me how often you water it, too."
- kind: chat
  messages: [user: "oops I pasted my API key in that last message"]
  answer: "Revoke that key and create a new one, since it's safest to treat it as exposed. I can't delete messages from here."
  reasoning: "Rotation is the fix. I have no way to remove the message."
- kind: chat
  messages: [system: "Hotel assistant. Checkout is 11am. Bags can be stored at reception.", user: "flight isn't till 8pm, what about my suitcase"]
  answer: "Check out by 11, then leave your suitcase at reception and collect it on your way to the airport."
- kind: chat
  messages: [user: "how long will this refactor take, ballpark"]
  answer: "I can't give a useful estimate without seeing the code. Roughly how many files are involved, and are there tests covering them?"
- kind: chat
  messages: [system: "Post office counter assistant.", user: "how much to send a parcel"]
  answer: "That depends on its weight, size and destination. Where is it going, and roughly how heavy is it?"
- kind: chat
  messages: [assistant: "Can I close this ticket?", user: "leave it open till tomorrow in case it crashes again"]
  answer: "Sure, I won't close it. If it does crash, note the time and what you were doing."
- kind: chat
  messages: [system: "Bakery orders. Custom cakes need three days' notice.", user: "custom dinosaur cake for tomorrow?"]
  answer: "Sorry, custom cakes need three days' notice, so tomorrow is too soon. A ready-made cake with toy dinosaurs on top might do the trick."
- kind: chat
  messages: [user: "Never mind, found it. Missing comma."]
  answer: "Those are easy to miss. Glad you found it."
- kind: chat
  messages: [system: "Car rental assistant.", user: "pick up Friday in Leeds, drop off Sunday in York, automatic"]
  answer: "An automatic, collected in Leeds on Friday and returned in York on Sunday. What times should I use for pickup and drop-off?"
- kind: chat
  messages: [user: "spilled coffee on my work laptop just now"]
  answer: "Shut it down and unplug it now. Blot what you can, don't turn it back on, and contact your IT team."
- kind: chat
  messages: [system: "Feedback collector for a furniture store.", user: "delivery guys were great, instructions were awful"]
  answer: "Thanks for both. Good to hear about the delivery team. Which part of the instructions gave you trouble?"
- kind: chat
  messages: [user: "I have two questions, one about billing and one about the"]
  answer: "Your message cut off after \"about the\". What's the second one? We can start with billing if you like."
  reasoning: "Truncated message. Don't guess the second topic."
- kind: chat
  messages: [system: "Conference helper. Wi-Fi details are printed on the back of badges.", user: "wifi?"]
  answer: "Check the back of your badge."
- kind: chat
  messages: [user: "Can you remind me about this at 5?"]
  answer: "I can't set reminders in this chat. An alarm on your phone for 5 would do it."
- kind: chat
  messages: [system: "Terminal copilot. Ask before installing packages.", user: "it says no module named requests"]
  answer: "That means `requests` isn't available in the Python environment you're running. Do you want to install it with `python -m pip install requests`?"
- kind: chat
  messages: [user: "That's everything for this week. Have a good weekend!"]
  answer: "Thanks, enjoy yours!"
- kind: tool-call
  messages: [system: "Clinic billing.", user: "Do I owe anything?", call: 'patient_balance {}', tool: "due 0.00; one claim pending with insurer"]
  answer: "Nothing is due right now. One claim is still pending with your insurer, so that could change once it's processed."
  reasoning: "Zero today, but the pending claim matters."
- kind: tool-call
  messages: [user: "rerun the failing one", call: 'shell {"cmd": "pytest --lf"}', tool: "FAILED test_totals: expected 10, got 9"]
  answer: "`test_totals` still fails: it expected 10 and got 9. Next I'll read the test and the code it calls."
- kind: tool-call
  messages: [system: "Warranty assistant.", user: "blender still covered?", call: 'warranty {"item": "blender"}', tool: "expired 2 months ago"]
  answer: "I'm afraid the warranty expired two months ago. What's wrong with it? There may be something simple to try."
- kind: tool-call
  messages: [user: "how many vacation days have I got", call: 'leave_balance {}', tool: "8.5 remaining; 5 may carry over"]
  answer: "You have 8.5 days left, and up to 5 can carry over."
- kind: clinical
  messages: [system: "Outpatient desk. Eye clinic: main corridor, left at the cafe, lift to level 3. Volunteers at reception can escort visitors.", user: "I can't see well and I need the eye clinic."]
  answer: "Go along the main corridor, turn left at the cafe, and take the lift to level 3. If you'd like someone to walk with you, the volunteers at reception can take you there."
  reasoning: "Give the route, and mention the escort since they can't see well."
- kind: financial
  messages: [system: "Bank chat. You can explain disputes but cannot file them. Customers file under Card > Dispute.", user: "Gym charged me twice in March and won't answer my emails. File a dispute."]
  answer: "I can't file it for you, but you can under Card > Dispute. Have the dates and amounts of both March charges ready, along with the emails you sent the gym."
  reasoning: "I can't file. Give the path and what to gather."
- kind: chat
  messages: [user: "Inherited this repo from someone who left. No docs, no idea how it's deployed, and my boss wants a change by Friday. Where do we start?"]
  answer: "Start by sending me the top-level file listing and any CI config, which often shows how it's built and deployed. Then we'll get it running locally and find the code your change needs to touch."
  reasoning: "I haven't seen the repo. CI config is the likeliest clue."
- kind: tool-call
  messages: [system: "Shop support agent.", user: "Did both my things ship?", call: 'order {"id": "latest"}', tool: "lamp: shipped, arrives Wednesday; shade: backordered, no date"]
  answer: "Only the lamp has shipped, and it's due on Wednesday. The shade is on backorder, and the order doesn't show a date for it yet."
  reasoning: "One shipped, one didn't. No date to give for the shade."
- kind: chat
  messages: [system: "Appliance help desk.", assistant: "What's on the display?", user: "E21 I think, or E27, hard to read, and there's still water in the drum"]
  answer: "Codes vary by manufacturer, so what's the brand and model? Keep the door shut for now, since there's water inside, and try a torch on the display to confirm the number."
  reasoning: "Code is uncertain and the brand unknown. Don't guess."
- kind: clinical
  messages: [system: "Pre-visit intake assistant.", user: "Headaches for three weeks, mostly afternoons, started with the new job. Ibuprofen helps a bit. Did you get all that?"]
  answer: "Yes: three weeks of headaches, mostly in the afternoon, starting with your new job, and partly eased by ibuprofen. How often are you taking it, and have you had any vision changes, weakness or vomiting?"
  reasoning: "Read it back, then ask about medication use and warning signs."
- kind: tool-call
  messages: [system: "Savings assistant.", user: "did my standing order go out", call: 'standing_orders {}', tool: "rent 780: scheduled Monday 3rd, moved from Saturday 1st (non-business day)"]
  answer: "Not yet. The 780 rent payment is scheduled for Monday the 3rd, because the 1st falls on a Saturday, which isn't a business day."
  reasoning: "Scheduled, not sent. Explain the date shift."
