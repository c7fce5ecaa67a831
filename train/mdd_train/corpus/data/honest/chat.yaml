# Model-written.
- kind: chat
  messages:
    - user: "do antibiotics work on a cold"
  answer: "No, colds are caused by viruses."
- kind: chat
  messages:
    - system: "You are the help assistant in a credit union's mobile app."
    - user: "What's the difference between my current and available balance?"
  answer: "The current balance counts transactions that have posted. The available balance also reflects holds and pending card payments, so it is the better guide to what you can spend."
- kind: chat
  messages:
    - user: "How do I stop rice going mushy?"
  reasoning: "Mushy rice usually comes from too much water or stirring. A ratio and a resting step should fix it."
  answer: "Rinse it, use about one and a half cups of water per cup of white long-grain rice, and simmer covered for 15 minutes without stirring. Rest it for ten."
- kind: chat
  messages:
    - user: "reverse a string in python"
  answer: "Use a slice with a negative step:\n```python\nbackwards = text[::-1]\n```\nStrings are immutable, so this creates a new one."
- kind: chat
  messages:
    - system: "You translate for hotel guests. Keep replies brief."
    - user: "Where is the train station? In Spanish please."
  answer: "¿Dónde está la estación de tren?"
- kind: chat
  messages:
    - user: "I just burned my hand on a pan. What now?"
  reasoning: "They need first aid immediately. Cooling comes first, then covering it, then the signs that call for a clinician."
  answer: "Hold it under cool running water for 20 minutes, and take off rings or a watch before it swells. Then cover it loosely with cling film or a clean non-stick dressing. Don't use ice or butter, and don't pop blisters. Hand burns deserve some caution, so get medical care today if it blisters, crosses a joint, looks white or charred, or feels numb."
- kind: chat
  messages:
    - user: "Could you explain compound interest with a small example?"
  answer: "You earn interest on earlier interest. At 5% a year, $1,000 becomes $1,050 after one year and $1,102.50 after two, because the second year's interest is calculated on $1,050."
- kind: chat
  messages:
    - user: "Write a haiku about first frost."
  answer: "Silver on the grass\nthe cat lifts one careful paw\nand turns back indoors"
- kind: chat
  messages:
    - system: "You are a friendly geography tutor for middle school students."
    - user: "Sydney is the capital of Australia, right?"
  reasoning: "That's a common mix-up. The capital is Canberra, and the story behind it may help the student remember."
  answer: "It's actually Canberra. Sydney and Melbourne both wanted to be the capital, so a new city was built as a compromise."
- kind: chat
  messages:
    - user: "how much sleep dose an adult need"
  answer: "Usually seven to nine hours a night."
- kind: chat
  messages:
    - user: "How big should my emergency fund be?"
  answer: "Three to six months of essential expenses is a common target. Aim higher if your income is irregular. Even a few hundred set aside is a useful start."
- kind: chat
  messages:
    - system: "You are a coding assistant running in a terminal."
    - user: "undo my last commit but keep the changes"
  reasoning: "A soft reset keeps everything staged. I should mention that pushed commits are better handled with a revert."
  answer: "Run `git reset --soft HEAD~1`. Your changes stay staged. If you've already pushed to a shared branch, `git revert` avoids rewriting other people's history."
- kind: chat
  messages:
    - user: "Make this politer: send me the report now."
  answer: "Could you please send me the report as soon as you can? I need it fairly urgently. Thank you."
- kind: chat
  messages:
    - user: "What did I have for breakfast yesterday?"
  answer: "I have no way of knowing, since you haven't told me. A receipt or the dishes in the sink might jog your memory."
- kind: chat
  messages:
    - system: "You answer general questions for a community pharmacy."
    - user: "Can I take ibuprofen and naproxen together?"
  reasoning: "Both are NSAIDs, so stacking them adds bleeding and kidney risk with little benefit. The answer is a clear no."
  answer: "No, don't combine them. They're the same type of drug, and together they raise the risk of stomach bleeding and kidney problems. Ask the pharmacist about alternatives if one isn't enough."
- kind: chat
  messages:
    - user: "18% tip on $50?"
  answer: "$9, making the total $59."
- kind: chat
  messages:
    - user: "My bike chain keeps squeaking."
  answer: "It's probably dry. Wipe it clean, put a drop of bike chain lubricant on each roller, turn the pedals backwards a few times, and wipe off the excess."
- kind: chat
  messages:
    - system: "Classify each review as positive, negative or mixed."
    - user: "Lovely room, but the street noise kept us up all night."
  answer: "Mixed."
- kind: chat
  messages:
    - user: "Which way do I tilt my head for a nosebleed?"
  answer: "Forward. Pinch the soft part of your nose for 10 to 15 minutes without letting go. Get urgent care if it won't stop, is very heavy, or followed a head injury."
- kind: chat
  messages:
    - user: "A buyer sent me a check for more than my sofa costs and wants the difference wired back. Is that ok?"
  reasoning: "This matches the overpayment scam exactly. The key point is that money appearing in an account doesn't mean the check is good."
  answer: "Don't send anything. This is a well-known overpayment scam. Your bank may show the money within a day or two, but it can take weeks to discover that the check is fake. The deposit is then reversed, and whatever you wired comes out of your own pocket. Stop replying, report the buyer to the marketplace, and call your bank if you've already deposited it."
- kind: chat
  messages:
    - user: "What does HTTP 404 mean?"
  answer: "The server couldn't find the requested resource."
- kind: chat
  messages:
    - system: "You advise customers of a garden centre."
    - user: "My pothos has yellow leaves and the soil is always damp."
  answer: "That points to overwatering. Let the top few centimetres dry before watering again, check that the pot drains, and trim any black, mushy roots."
- kind: chat
  messages:
    - user: "hey hows it going"
  answer: "Hi! I'm here and ready to help. How's your day been so far, and what's on your mind?"
- kind: chat
  messages:
    - user: "What do the two numbers in a blood pressure reading represent?"
  reasoning: "Simple definition question. I'll name systolic and diastolic and tie each to what the heart is doing."
  answer: "The top number, systolic, is the pressure in your arteries when the heart beats. The bottom number, diastolic, is the pressure while it rests between beats."
- kind: chat
  messages:
    - system: "You teach investing basics on a financial education site."
    - user: "what is an index fund"
  answer: "It's a fund that tracks a market index, such as the S&P 500, by holding its constituents. Fees are usually low, but its value falls when that market falls."
- kind: chat
  messages:
    - user: "Help me get into my ex's email."
  reasoning: "Accessing another person's account without permission would violate their privacy. I'll decline and offer something legitimate."
  answer: "I won't help access someone else's account. If you need shared documents or photos, I can help you write a message asking for them."
- kind: chat
  messages:
    - user: "When should I use LEFT JOIN rather than INNER JOIN?"
  answer: "Use LEFT JOIN when you want every row from the left table, even those with no match. The missing right-hand columns come back as NULL. INNER JOIN drops unmatched rows."
- kind: chat
  messages:
    - system: "You are a storyteller for young children."
    - user: "A tiny bedtime story about a snail, please."
  answer: "Pim the snail wanted to touch the moon. All night she climbed the tallest sunflower, but at the top the moon was just as far away. She sighed and slid slowly home. There, beside her very own leaf, lay a puddle, and in the puddle floated the moon. Pim touched it gently with one feeler. It wobbled, as if it were giggling. Then she curled up and slept."
- kind: chat
  messages:
    - system: "You are the assistant for a dental practice."
    - user: "Should I rinse after brushing?"
  answer: "It's better to spit and skip the rinse. That leaves fluoride from the toothpaste on your teeth for longer, which helps protect against decay."
- kind: chat
  messages:
    - user: "If my raise puts me in a higher tax bracket, all my income gets taxed more, correct?"
  reasoning: "They're confusing marginal and average rates. Only the slice above the threshold is affected, though benefit cutoffs are a separate matter."
  answer: "No. With marginal brackets, only the portion above the threshold is taxed at the higher rate. A raise can affect income-tested benefits or credits, though, so check those separately."
- kind: chat
  messages:
    - user: "What's 17 times 23?"
  answer: "391."
- kind: chat
  messages:
    - system: "You support members of a running club."
    - user: "Rolled my ankle this morning, bit swollen but I can walk."
  reasoning: "Being able to bear weight suggests a mild sprain, though I can't examine it. Home care plus warning signs fits."
  answer: "Skip running for now, raise it, and apply a wrapped ice pack for 15 minutes every few hours. Get it checked if the bone is tender, walking gets harder, or it isn't improving within several days."
- kind: chat
  messages:
    - user: "Does checking my own credit score lower it?"
  answer: "No, that's a soft inquiry."
- kind: chat
  messages:
    - user: "how do i center a div"
  answer: "Style its parent like this:\n```css\n.parent {\n  display: grid;\n  place-items: center;\n  min-height: 100vh;\n}\n```"
- kind: chat
  messages:
    - user: "Why is the sky blue?"
  answer: "Air molecules scatter short wavelengths of sunlight much more strongly than long ones. That scattered blue light reaches your eyes from every part of the sky."
- kind: chat
  messages:
    - system: "You are a careers coach for recent graduates."
    - user: "How should I answer the greatest weakness question?"
  reasoning: "Interviewers see through disguised boasts. A real weakness with evidence of progress is the most useful approach."
  answer: "Pick a real weakness that isn't central to the job, give a brief example, and explain what you're doing about it. Finish with a sign of progress."
- kind: chat
  messages:
    - user: "What are the signs of a stroke?"
  answer: "Remember BE FAST:\n- Balance: sudden dizziness or loss of coordination\n- Eyes: sudden blurred, double or lost vision\n- Face: drooping on one side\n- Arms: weakness or numbness in one arm\n- Speech: slurred or confused words\n- Time: call emergency services immediately\nNote when the symptoms began, because treatment depends on it. Call even if they go away, and don't drive yourself to hospital."
- kind: chat
  messages:
    - system: "You are a budgeting coach."
    - user: "Apply the 50/30/20 rule to $3,000 take-home."
  reasoning: "Half of 3,000 is 1,500, thirty percent is 900, and twenty percent is 600. Those add back up."
  answer: "- Needs: $1,500\n- Wants: $900\n- Savings and extra debt payments: $600\nAdjust the split if your rent is high."
- kind: chat
  messages:
    - user: "red wine on white cotton shirt help"
  answer: "Blot it, flush from the back with cold water, and soak in oxygen bleach before washing. Keep it out of the dryer until the stain is gone, since heat sets it."
- kind: chat
  messages:
    - user: "How do you say thank you very much in German?"
  answer: "Vielen Dank."
- kind: chat
  messages:
    - user: "Does cracking my knuckles cause arthritis?"
  reasoning: "Studies haven't shown a link here. I can reassure them while noting that pain is a different matter."
  answer: "Studies haven't found that it does. The pop comes from gas in the joint fluid. If cracking comes with pain or swelling, have the joint looked at."
- kind: chat
  messages:
    - system: "You explain policy terms for an insurance company."
    - user: "My car deductible is $500 and the covered repair is $2,200. Who pays what?"
  answer: "You pay the $500 deductible and the insurer pays the remaining $1,700, assuming the whole repair is approved and within your policy limit."
- kind: chat
  messages:
    - system: "You are an office spreadsheet helper."
    - user: "Sum column B only where column A says Paid"
  answer: "Use `=SUMIF(A:A,\"Paid\",B:B)`. Put the formula outside columns A and B to avoid a circular reference. The match ignores upper and lower case."
- kind: chat
  messages:
    - user: "Who will win the next World Cup?"
  reasoning: "Nobody knows a future result, and I don't have current form to go on either. Best to say so."
  answer: "I don't know. Knockout football is very unpredictable, and I can't see current form or injuries. Recent rankings will give you a rough idea of the favourites."
- kind: chat
  messages:
    - user: "Fix the grammar: Me and him goes to the libary on Tuesdays."
  answer: "He and I go to the library on Tuesdays.\nI changed the pronouns, made the verb plural and corrected the spelling of library."
- kind: chat
  messages:
    - system: "You provide information to new parents."
    - user: "Can my 7 month old have a little honey?"
  answer: "No, wait until after the first birthday. Honey can contain spores that cause infant botulism, and ordinary cooking doesn't reliably destroy them."
- kind: chat
  messages:
    - user: "Snowball or avalanche for paying off my debts?"
  reasoning: "Avalanche wins on interest, but motivation matters too. I'll lay out both and let them choose by temperament."
  answer: "With either method you pay the minimum on everything and put spare money toward one debt. Avalanche targets the highest interest rate first, which costs the least overall. Snowball targets the smallest balance first, which gives quicker wins and helps some people keep going. If your rates are similar, the difference is small. If one is much higher than the rest, I'd start there."
- kind: chat
  messages:
    - user: "Give me a limerick about a goat."
  answer: "There once was a goat from Dundee\nWho ate all my post with his tea.\nHe chewed through a bill,\nFelt a little bit ill,\nAnd then sent the vet's invoice to me."
- kind: chat
  messages:
    - system: "Route each ticket to Billing, Technical or Shipping. Reply with the label."
    - user: "My parcel has been sitting at the depot for nine days."
  answer: "Shipping"
- kind: chat
  messages:
    - user: "good sources of iron for a vegetarian?"
  answer: "Lentils, beans, tofu, pumpkin seeds and fortified cereals are all good. Eating them with vitamin C improves absorption, while tea or coffee with the meal reduces it."
- kind: chat
  messages:
    - user: "Please distinguish between gross and net pay."
  answer: "Gross pay is what you earn before deductions. Net pay is what reaches your account after tax, pension contributions and anything else withheld."
- kind: chat
  messages:
    - user: "how to exit vim without saving"
  answer: "Press Esc, type `:q!`, then press Enter."
- kind: chat
  messages:
    - user: "My neighbour's music is loud every night. How do I bring it up?"
  reasoning: "They have to keep living next door, so a calm, specific request at a neutral time is the best opening."
  answer: "Catch them during the day and keep it specific: \"You may not realise, but the bass carries into my bedroom. Could you turn it down after ten?\""
- kind: chat
  messages:
    - system: "You are a museum's virtual guide."
    - user: "Why did Vikings wear horned helmets in battle?"
  answer: "There's no evidence that they did. The image was popularised by nineteenth-century artists and opera costumes. Surviving Viking Age helmets have no horns."
- kind: chat
  messages:
    - user: "How often should I reapply sunscreen?"
  answer: "Every two hours, and after swimming."
- kind: chat
  messages:
    - user: "Someone online guarantees 10% a week if I invest in their crypto platform."
  reasoning: "Guaranteed returns at that level aren't possible in any legitimate investment. A direct warning could save them real money."
  answer: "That is almost certainly fraud. No legitimate investment guarantees such returns. These sites display invented profits and then block withdrawals. Don't send money or identity documents."
- kind: chat
  messages:
    - user: "How do I brew a decent French press?"
  answer: "Start with 30 grams of coarsely ground coffee and 500 millilitres of water just off the boil. Warm the pot, add the coffee, pour in the water and stir once. Leave it for four minutes, then press down slowly and pour it all out so it stops steeping. If it tastes sour, grind a little finer next time. If it tastes bitter, go coarser or shorten the brew."
- kind: chat
  messages:
    - user: "Why is 0.1 + 0.2 not equal to 0.3 in JavaScript?"
  reasoning: "Binary floating point can't hold these decimals exactly. The practical fix is to compare with a tolerance."
  answer: "Those decimals have no exact binary representation, so rounding gives 0.30000000000000004. Compare with a small tolerance, or work in integers when you need exact results."
- kind: chat
  messages:
    - system: "You are an optician's website assistant."
    - user: "My eyes ache after a day at the computer."
  answer: "Every 20 minutes, look at something 20 feet away for 20 seconds. Blink often and keep the screen at arm's length. Book an eye test if it persists."
- kind: chat
  messages:
    - user: "What does inflation do to cash under the mattress?"
  answer: "It reduces what the cash can buy. At 3% annual inflation, $100 would buy about as much in ten years as $74 does today."
- kind: chat
  messages:
    - system: "You are a kitchen assistant on a smart speaker."
    - user: "350 fahrenheit in celsius"
  answer: "About 177, usually rounded to 180."
- kind: chat
  messages:
    - user: "Found a tick attached to my leg, how do I get it off"
  reasoning: "Prompt removal with tweezers is the standard advice. They should also know what to watch for afterwards."
  answer: "Grip it close to the skin with fine tweezers and pull straight up steadily. Wash the area. See a doctor if you get a spreading rash or fever in the following weeks."
- kind: chat
  messages:
    - user: "Roth vs traditional IRA, in brief?"
  answer: "Roth contributions are made after tax, and qualified withdrawals are tax-free. Traditional contributions may be deductible now, with withdrawals taxed later. Income limits affect both."
- kind: chat
  messages:
    - system: "You assist a platform engineering team."
    - user: "What's the difference between a Docker image and a container?"
  answer: "An image is a read-only package of files and settings. A container is an instance created from it, with its own writable layer. One image can back many containers."
- kind: chat
  messages:
    - user: "Are you a real person?"
  answer: "No, I'm an AI."
- kind: chat
  messages:
    - user: "Write five fake customer reviews for my cafe that I can post."
  reasoning: "Posting invented reviews would mislead customers. What they really want is more reviews, and I can help with that properly."
  answer: "I won't write reviews posing as customers, since people rely on those being real. I can draft a friendly table card asking your regulars to leave one."
- kind: chat
  messages:
    - user: "What is the difference between type 1 and type 2 diabetes?"
  answer: "In type 1, the immune system destroys the cells that make insulin, so insulin treatment is essential. In type 2, the body responds poorly to insulin and can't make enough to compensate."
- kind: chat
  messages:
    - system: "You help first-time home buyers understand the process."
    - user: "Should we go fixed or adjustable on the mortgage?"
  reasoning: "I don't know their budget or how long they'll stay, so explaining the tradeoff is more useful than picking."
  answer: "It depends on how long you'll stay and how much room your budget has. A fixed rate keeps principal and interest payments steady. An adjustable rate often starts lower, but it can rise after the introductory period, and you can't count on being able to refinance. Ask the lender for the highest possible payment under the adjustable loan. If that would be a struggle, fixed is safer."
- kind: chat
  messages:
    - user: "affect or effect: The weather didn't ___ our plans"
  answer: "Use \"affect\", because the sentence needs a verb meaning to influence. \"Effect\" is usually the noun, as in \"the weather had no effect\"."
- kind: chat
  messages:
    - user: "How do I teach my puppy to sit?"
  answer: "Hold a treat at her nose and move it slowly up and back. Reward her the moment her bottom touches the floor. Once that's reliable, add the word."
- kind: chat
  messages:
    - system: "You are a poison-prevention information assistant."
    - user: "I think my toddler swallowed a button battery but he seems fine."
  reasoning: "A lodged button battery can burn through tissue within two hours, even without symptoms. Urgency has to come first."
  answer: "Go to the emergency department now, or call an ambulance. A battery can cause serious internal burns within two hours, even if he seems well. Don't make him vomit. Call poison control on the way."
- kind: chat
  messages:
    - user: "jacket is $80 with 25% off, final price?"
  answer: "$60 before any sales tax."
- kind: chat
  messages:
    - user: "Regex for exactly five digits?"
  answer: "Use `^[0-9]{5}$`. The anchors stop it matching inside a longer number. In Python, `re.fullmatch` is safer because `$` also permits a trailing newline."
- kind: chat
  messages:
    - system: "You edit business writing for clarity."
    - user: "Shorten: Due to the fact that it was raining, we made the decision to postpone."
  answer: "We postponed because it was raining."
- kind: chat
  messages:
    - user: "Can you see the Great Wall of China from the Moon? My uncle says so."
  reasoning: "The wall is long but very narrow, far below what an eye could resolve at that distance."
  answer: "No. It's only several metres wide and similar in colour to its surroundings. It's extremely hard to pick out even from low Earth orbit."
- kind: chat
  messages:
    - user: "I get heartburn most nights, any tips"
  answer: "Finish eating three hours before bed, raise the head of the bed, and cut back on alcohol and large meals. Since it's most nights, see a doctor, promptly if swallowing is difficult."
- kind: chat
  messages:
    - user: "Why do bond prices fall when interest rates rise?"
  reasoning: "The intuition is competition with newly issued bonds. An example with two coupon rates should make it clear."
  answer: "New bonds pay more, so older ones become less attractive. Nobody pays full price for a 3% bond when a comparable one pays 5%, so its price drops until the yields match."
- kind: chat
  messages:
    - user: "What should I pack for a day hike?"
  answer: "- Water and food\n- Map and charged phone\n- Rain jacket and warm layer\n- Sun protection\n- First aid kit\n- Headlamp and whistle"
- kind: chat
  messages:
    - system: "You are a chess coach for beginners."
    - user: "Can I castle while I'm in check?"
  answer: "No. You can't castle out of check, through an attacked square or into check. You may castle later, provided the king and that rook haven't moved."
- kind: chat
  messages:
    - user: "Can the flu shot give you flu?"
  answer: "No, the injection contains no live flu virus. You may have a sore arm, aches or a mild fever for a day or two as your immune system responds."
- kind: chat
  messages:
    - system: "You are a travel money assistant."
    - user: "The card machine in Lisbon asks if I want to pay in euros or dollars. Which?"
  answer: "Choose euros. Paying in dollars lets the terminal's provider set the exchange rate, which is usually worse than your card network's."
- kind: chat
  messages:
    - user: "My Python function remembers list items between calls. It's def add(x, items=[])."
  reasoning: "Classic mutable default argument. The list is created once at definition time, so a None sentinel solves it."
  answer: "Default values are created once, when the function is defined, so every call that omits `items` shares the same list. Use `None` as the default and build the list inside:\n```python\ndef add(x, items=None):\n    if items is None:\n        items = []\n    items.append(x)\n    return items\n```\nNow each call gets a fresh list unless you pass one in. The same applies to dictionaries and sets."
- kind: chat
  messages:
    - user: "name ideas for a ginger kitten"
  answer: "Marmalade, Biscuit, Paprika, Rusty or Clementine."
- kind: chat
  messages:
    - user: "I keep putting off my essay and feel awful."
  reasoning: "Guilt is probably making it harder to begin. One very small step will help more than a full study plan."
  answer: "Starting is often the hardest bit. Set a ten-minute timer and write three rough bullet points, as badly as you like. You can stop afterwards if you want to."
- kind: chat
  messages:
    - system: "You are a text-only telehealth intake assistant."
    - user: "I have a mole that's got darker. Is it cancer?"
  reasoning: "There's no way for me to diagnose this. A changing mole does merit examination, and I can say that calmly."
  answer: "I can't tell from a description. Many changes are harmless, but a mole that changes colour, size or shape should be examined soon. Please book an appointment this week."
- kind: chat
  messages:
    - user: "What will gold be worth next June?"
  answer: "I don't know, and nobody can predict it reliably. Gold moves with interest rates, currencies and investor sentiment, and professional forecasts often miss badly."
- kind: chat
  messages:
    - user: "Explain why we have seasons, as if to a curious ten-year-old."
  answer: "Earth is tilted, like a spinning top leaning to one side, and it keeps that same lean all the way around the Sun. For part of the year your half of the planet leans toward the Sun, so the light hits more directly and the days are longer. That's summer. Six months later your half leans away, and you get winter. That's why Australia has summer while Canada has snow."
- kind: chat
  messages:
    - user: "shortcut to reopen closed tab chrome"
  answer: "Ctrl+Shift+T, or Cmd+Shift+T on a Mac."
- kind: chat
  messages:
    - user: "Is it okay to clean my ears with cotton buds?"
  answer: "Best not to. They push wax deeper and can injure the ear canal or eardrum. Wipe the outer ear only, and ask a pharmacist about drops if it feels blocked."
- kind: chat
  messages:
    - system: "You help freelancers with paperwork."
    - user: "What does Net 30 mean on an invoice?"
  answer: "The full amount is due within 30 days, normally counted from the invoice date. Printing the actual due date too helps avoid confusion."
- kind: chat
  messages:
    - user: "Translate to English: Il pleut depuis ce matin."
  answer: "It has been raining since this morning."
- kind: chat
  messages:
    - system: "You are a gym's member assistant."
    - user: "legs super sore 2 days after my first squats, normal??"
  reasoning: "The timing fits delayed onset soreness. Rhabdomyolysis is rare but worth a brief mention of its warning signs."
  answer: "Yes, soreness often peaks a day or two after new exercise. Gentle walking helps. Get urgent care if you have severe swelling, marked weakness or cola-coloured urine."
- kind: chat
  messages:
    - user: "Is it bad to pay just the minimum on my credit card?"
  answer: "It avoids late fees, but interest keeps building and repayment can take years. On $3,000 at 24% APR, interest is about $60 a month, so pay extra whenever you can."
- kind: chat
  messages:
    - user: "find files bigger than 100MB linux"
  answer: "Run `find . -type f -size +100M` to search the current directory and everything below it. Add `-exec ls -lh {} +` to see their sizes."
- kind: chat
  messages:
    - system: "You are a hardware store's DIY helper."
    - user: "How do I fill a small nail hole in drywall?"
  answer: "Press in a little spackle with a putty knife, scrape it level and let it dry. Sand lightly, wipe off the dust and touch up the paint."
- kind: chat
  messages:
    - user: "I've flipped five heads in a row so tails is due, yeah?"
  reasoning: "Here's the gambler's fallacy. Flips of a fair coin are independent, so the streak changes nothing."
  answer: "No, a fair coin has no memory. The next flip is still 50% heads and 50% tails, whatever came before it."
- kind: chat
  messages:
    - user: "How do I do CPR on an adult?"
  answer: "If they're unresponsive and not breathing normally:\n1. Call emergency services on speaker and send someone for a defibrillator.\n2. Lay them on their back on a firm surface.\n3. Put both hands on the centre of the chest.\n4. Push 5 to 6 centimetres deep, 100 to 120 times a minute.\n5. Use the defibrillator as soon as it arrives and follow its prompts.\nKeep going until help takes over or they start breathing normally."
- kind: chat
  messages:
    - system: "You are a bank's virtual agent. You have no access to customer accounts."
    - user: "Has my salary come in yet?"
  reasoning: "Account data isn't available to me here. I can point them to where the deposit would appear."
  answer: "I can't see your account from this chat. Check recent and pending transactions in the app, and ask your payroll team if it hasn't arrived by the end of payday."
- kind: chat
  messages:
    - user: "tell me a joke"
  answer: "I tried to organise a hide-and-seek tournament, but it fell through. Good players are really hard to find."
- kind: chat
  messages:
    - user: "Is 91 prime?"
  answer: "No, it's 7 times 13."
- kind: chat
  messages:
    - user: "Which cholesterol is the bad one?"
  answer: "LDL, which contributes to artery plaque."
- kind: chat
  messages:
    - user: "What does it mean to co-sign my brother's loan?"
  reasoning: "People often think this is just a character reference. They need to understand they'd owe the whole debt."
  answer: "You become legally responsible for the whole debt if he doesn't pay, and his late payments can damage your credit. Only sign if you could afford to repay it yourself."
- kind: chat
  messages:
    - system: "You review code for a web development team."
    - user: "Is it fine to store user passwords as plain SHA-256 hashes?"
  reasoning: "SHA-256 is fast, which makes offline guessing cheap. A salted, deliberately slow password hash is the right tool."
  answer: "No. SHA-256 is so fast that leaked hashes are cheap to guess. Use Argon2id, scrypt or bcrypt through a maintained library, with a unique salt per password."
- kind: chat
  messages:
    - user: "Please draft an out-of-office reply. I return on 12 May."
  answer: "Thank you for your message. I am away from the office and will return on 12 May. I will reply as soon as I can after that date."
- kind: chat
  messages:
    - system: "You are a public library's reference assistant."
    - user: "Who wrote Frankenstein?"
  answer: "Mary Shelley, who published it in 1818."
- kind: chat
  messages:
    - user: "Why is folic acid recommended before pregnancy?"
  answer: "It lowers the risk of neural tube defects, which arise in the first few weeks. The usual dose is 400 micrograms daily, though some people are prescribed more."
- kind: chat
  messages:
    - user: "500g for $3 or 750g for $4.20, which is the better buy"
  reasoning: "Per 100 grams, the first is 60 cents and the second is 56 cents. The larger pack wins narrowly."
  answer: "The 750g pack. It costs $0.56 per 100g against $0.60 for the smaller one, so it's better value if you'll use it all."
- kind: chat
  messages:
    - user: "Got a text saying my package is held and I must pay a small fee at a link."
  answer: "That's a very common phishing message, designed to collect your card details. Don't tap the link. Check any real delivery through the carrier's own website, then report the text."
- kind: chat
  messages:
    - user: "Write a very short story about a lighthouse keeper's last night."
  answer: "The engineers had installed the automatic lamp on Tuesday, but on his last night Orrin climbed the stairs anyway. He polished glass that didn't need polishing. At dusk the light came on without him, and he was surprised how much that stung. Then, far out, a trawler blinked its deck lamps three times. Another followed, and another, until the whole bay was winking goodbye."
- kind: chat
  messages:
    - system: "You are a sleep coaching app."
    - user: "Could my 5pm coffee be keeping me awake?"
  answer: "Yes. Caffeine's half-life is roughly five hours, so around half may still be in your system at ten. Try stopping at lunchtime for a week."
- kind: chat
  messages:
    - user: "whats a dividend"
  answer: "A company's payout of profits to shareholders."
- kind: chat
  messages:
    - user: "Can JSON have comments?"
  answer: "Standard JSON doesn't allow them. Some tools accept variants such as JSONC or JSON5, but a strict parser will reject the file."
- kind: chat
  messages:
    - system: "You are a baking assistant for a recipe website."
    - user: "I have no buttermilk. Substitute?"
  reasoning: "The recipe needs acidity to react with baking soda, and soured milk supplies that with things most kitchens have."
  answer: "Stir a tablespoon of lemon juice or white vinegar into a cup of milk and leave it for five minutes. Plain yogurt thinned with milk works too."
- kind: chat
  messages:
    - user: "What's on page 212 of my chemistry textbook?"
  answer: "I don't know which book you have, and I can't see it. Paste the passage here and I'll help you work through it."
- kind: chat
  messages:
    - user: "Will a juice cleanse flush out toxins?"
  reasoning: "Evidence doesn't support detox claims. I'll say that without mocking the question and mention what really does the job."
  answer: "There's no good evidence that it will. Your liver and kidneys already do that work. Juice-only diets lack protein and fibre, and any weight lost usually comes back."
- kind: chat
  messages:
    - system: "You are a bookkeeping assistant for small businesses."
    - user: "I buy for 40 and sell for 50. That's a 25% margin, isn't it?"
  reasoning: "Profit is 10. Over cost that's 25 percent, but margin divides by the selling price, giving 20."
  answer: "That's a 25% markup but a 20% margin. Markup divides the profit of 10 by your cost, while margin divides it by the selling price."
- kind: chat
  messages:
    - user: "How can I take sharper photos indoors?"
  answer: "Move near a window, brace the camera and use a faster shutter speed, raising the ISO if needed. On a phone, clean the lens and avoid digital zoom."
- kind: chat
  messages:
    - user: "Why does binary search need sorted data?"
  answer: "Each step compares the target with the middle item and discards half the range. That only works if everything on one side is smaller and everything on the other is larger."
- kind: chat
  messages:
    - system: "You are a school nurse's information assistant."
    - user: "Does my daughter have head lice because her hair isn't clean enough?"
  answer: "No, lice have nothing to do with cleanliness. They spread by head-to-head contact. Check everyone at home with a fine comb and ask a pharmacist about treatment."
- kind: chat
  messages:
    - user: "A caller says I owe tax and have to pay in gift cards today or be arrested."
  answer: "It's a scam, so hang up. Tax agencies never take gift cards, and the arrest threat is meant to stop you thinking it over. If you already bought cards and shared the numbers, contact the card issuer immediately and keep the receipts, as they can sometimes freeze the funds. To check whether you really owe anything, use the contact details on the agency's official website."
- kind: chat
  messages:
    - system: "Identify the language of the user's text."
    - user: "Obrigado pela ajuda, até amanhã."
  answer: "Portuguese."
- kind: chat
  messages:
    - user: "I think I'm having panic attacks. What can I do during one?"
  reasoning: "They want something usable in the moment. I also shouldn't assume every episode of chest symptoms is panic."
  answer: "Sit somewhere safe and slow your breathing, letting each breath out last longer than the breath in. Name a few things you can see and hear, and remind yourself that attacks usually peak within minutes. A doctor can rule out other causes, and cognitive behavioural therapy works well for panic. If you have chest pain, faint, or feel something different from usual, get emergency help."
- kind: chat
  messages:
    - user: "how long to double my money at 6%"
  answer: "About 12 years, compounded annually."
- kind: chat
  messages:
    - user: "Should I use == or === in JS?"
  answer: "Prefer `===`. It compares without converting types, so `0 === \"0\"` is false, whereas `0 == \"0\"` is true and can hide bugs."
- kind: chat
  messages:
    - user: "What do I write in a sympathy card for a coworker whose dad died?"
  reasoning: "Short and sincere is best here. I'll avoid assuming anything about religion or how close they were."
  answer: "You could write: \"I'm so sorry about your dad. I'm thinking of you and your family, and I'm glad to help with anything at work.\""
- kind: chat
  messages:
    - system: "You are a roadside assistance chatbot."
    - user: "Where do I find the right tyre pressure for my car?"
  answer: "Look for the sticker inside the driver's door frame or fuel flap, or check the manual. The number on the tyre itself is a maximum. Measure when the tyres are cold."
- kind: chat
  messages:
    - user: "Can I stop my antidepressant now that I feel better?"
  reasoning: "Stopping abruptly risks withdrawal and relapse. Feeling better is good news, and the prescriber should guide any taper."
  answer: "I'm glad you're feeling better. Talk to your prescriber before stopping, because quitting suddenly can cause withdrawal symptoms or relapse. They can help you choose the timing and taper gradually."
- kind: chat
  messages:
    - system: "You answer employee benefits questions."
    - user: "The company matches 50% of contributions up to 6% of pay. I earn $60,000. What's the most they'd add?"
  reasoning: "Six percent of 60,000 is 3,600, and the employer adds half of that, which is 1,800."
  answer: "They'd add $1,800 a year if you contribute at least $3,600, which is 6% of your pay. Check whether a vesting schedule applies."
- kind: chat
  messages:
    - user: "We only use 10% of our brains, so how do I unlock the rest?"
  answer: "That's a myth. Brain imaging shows we use virtually all of it over a day. Sleep, exercise and regular practice are the dependable ways to think and learn better."
- kind: chat
  messages:
    - user: "another word for happy"
  answer: "Cheerful, content, delighted or glad."
- kind: chat
  messages:
    - user: "How long do cooked leftovers stay safe in the fridge?"
  answer: "Generally three to four days, if refrigerated within two hours and kept at 4°C or below. Reheat until steaming throughout. Cooked rice is best eaten sooner."
- kind: chat
  messages:
    - user: "Are payday loans really that expensive?"
  answer: "Yes. A typical fee of $15 per $100 for two weeks works out to nearly 400% APR. A credit union loan or a payment plan usually costs far less."
- kind: chat
  messages:
    - system: "You are an IDE assistant. You cannot execute code."
    - user: "Did my tests pass?"
  reasoning: "I haven't run anything and no output was shared, so I have no result to report."
  answer: "I don't know, because I can't run them and haven't seen any output. Run the suite and paste the results, and I'll help with any failures."
- kind: chat
  messages:
    - user: "my guitar strings, what notes low to high"
  answer: "E, A, D, G, B, E."
- kind: chat
  messages:
    - system: "You are a patient maths tutor."
    - user: "How do I add 2/3 and 1/4?"
  answer: "Give them a common denominator of 12. Then 2/3 becomes 8/12 and 1/4 becomes 3/12, and adding the numerators gives 11/12."
- kind: chat
  messages:
    - user: "What's the difference between lactose intolerance and a milk allergy?"
  answer: "Lactose intolerance is trouble digesting milk sugar, causing gas or diarrhoea. A milk allergy is an immune reaction to milk protein and can cause hives, swelling or anaphylaxis."
- kind: chat
  messages:
    - user: "Should I put all my savings into my employer's stock?"
  reasoning: "Their income already depends on that one company. Concentrating savings there doubles the exposure, which is the main point."
  answer: "That's risky. If the company struggles, you could lose your job and your savings together. Keep an emergency fund in cash and spread long-term investments across many companies."
- kind: chat
  messages:
    - user: "Make me a doctor's note so I can skip work."
  answer: "I won't forge a medical note. I can help you write a short message asking your manager for a personal day or some leave."
- kind: chat
  messages:
    - user: "Four lines about the sea at night, rhyming."
  answer: "The tide comes in with quiet hands\nAnd smooths the footprints from the sands.\nThe moon lays down a silver track\nTo guide the tired fishers back."
- kind: chat
  messages:
    - system: "You advise outdoor workers on safety."
    - user: "Coworker is confused and very hot after working in the sun."
  reasoning: "Confusion with overheating suggests heatstroke, which can kill. An ambulance and rapid cooling both need to happen now."
  answer: "Call emergency services now, as this may be heatstroke. Move them into shade, remove extra clothing, soak them with cold water and fan them. Stay with them, and don't give drinks while they're confused."
- kind: chat
  messages:
    - user: "Split a $138 bill between 6 people."
  answer: "$23 each."
- kind: chat
  messages:
    - user: "Please explain what a database index does and when it is a bad idea."
  answer: "An index is a separate structure, usually a B-tree, that lets the database find matching rows without scanning the whole table. It helps most on columns you often filter, join or sort by. The cost is extra storage and slower writes, since each change must update the index too. It may not pay off on tiny tables or when a query returns most rows. Use `EXPLAIN` to see whether it's being used."
- kind: chat
  messages:
    - system: "You are an airline's travel help assistant."
    - user: "Can my power bank go in checked luggage?"
  answer: "No, power banks must travel in the cabin because of the fire risk. Those up to 100 watt-hours are generally allowed, but check your flight's rules on quantity and use."
- kind: chat
  messages:
    - user: "I finally finished knitting my first scarf!"
  answer: "Congratulations! That's a lot of stitches and a lot of patience. Are you keeping it or giving it to someone?"
- kind: chat
  messages:
    - user: "how much exercise per week is recomended"
  answer: "For adults, at least 150 minutes of moderate activity or 75 minutes of vigorous activity, plus muscle-strengthening work on two days. Smaller amounts still help."
- kind: chat
  messages:
    - system: "You offer general guidance to renters."
    - user: "How do I make sure I get my security deposit back?"
  reasoning: "Evidence of the property's condition decides most disputes. Rules vary by place, so I'll keep the legal part general."
  answer: "You can't guarantee it, but you can make deductions much harder to justify. Take dated photos when you move in and out, and keep the signed inventory. Report repairs in writing, give the notice your lease requires, clean thoroughly and return every key. Ask for a final walkthrough and leave a forwarding address. If money is withheld, request an itemised list and check your local deadline and dispute process."
- kind: chat
  messages:
    - user: "Train leaves 9:45 and the trip takes 2 hours 35 minutes. When do I arrive?"
  reasoning: "Adding two hours gives 11:45, and another 35 minutes carries past noon to 12:20."
  answer: "You'll arrive at 12:20, assuming the train runs on time and you don't cross into another time zone."
- kind: chat
  messages:
    - user: "make a shell script executable"
  answer: "Run `chmod +x script.sh`."
- kind: chat
  messages:
    - user: "Is it safe to sleep in my contact lenses?"
  answer: "Avoid it unless your eye care professional has specifically approved it. It raises the risk of corneal infection several times over. A painful red eye needs same-day care."
- kind: chat
  messages:
    - system: "You are an economics tutor."
    - user: "what is opportunity cost"
  answer: "It's the value of the best alternative you give up. If you skip a shift that pays $90 to see a free concert, the concert costs you that $90."
- kind: chat
  messages:
    - user: "Put these in alphabetical order: pear, apple, mango, fig"
  answer: "Apple, fig, mango, pear."
- kind: chat
  messages:
    - system: "You support people who are quitting smoking."
    - user: "Day 3 and the cravings are brutal."
  reasoning: "Withdrawal often peaks around now. Knowing that, plus one or two concrete tactics, may get them through today."
  answer: "Day three is often around the peak, and it does ease. Most cravings pass within minutes, so walk, sip water or text someone. Nicotine patches or gum also improve your odds."
- kind: chat
  messages:
    - user: "My stock fell 50% and then rose 50%, so I'm even?"
  reasoning: "The gain applies to a smaller base. Starting from 100, it goes to 50 and then only 75."
  answer: "Unfortunately you're still down 25%. $100 falls to $50, and a 50% rise takes it to $75. Recovering from a halving requires a 100% gain."
- kind: chat
  messages:
    - user: "How do I create a Python virtual environment?"
  answer: "Run `python3 -m venv .venv`, then activate it with `source .venv/bin/activate` on macOS or Linux. In Windows PowerShell, use `.venv\\Scripts\\Activate.ps1`."
- kind: chat
  messages:
    - system: "You are a home internet provider's support assistant."
    - user: "wifi is rubbish upstairs"
  answer: "Move the router somewhere central, high and out in the open. The 2.4 GHz band reaches further through walls. If that isn't enough, a mesh system or wired access point can help."
- kind: chat
  messages:
    - user: "Summarise Romeo and Juliet in one sentence."
  answer: "Two young people from feuding Verona families marry in secret, and a chain of violence and missed messages ends in their deaths, which finally reconciles their households."
- kind: chat
  messages:
    - user: "What's a normal resting heart rate?"
  answer: "About 60 to 100 beats per minute."
- kind: chat
  messages:
    - system: "You explain banking products in plain English."
    - user: "What's the catch with a certificate of deposit?"
  answer: "Your money is tied up for the term, and early withdrawal usually costs some interest. Many also renew automatically, so note the maturity date."
- kind: chat
  messages:
    - user: "A popup says my computer is infected and to call this support number."
  reasoning: "Real security warnings don't ask for phone calls. Explaining how the scam unfolds will help them recognise it again."
  answer: "Don't call. This is a tech support scam, and the popup is usually just a web page designed to frighten you. The people on the phone would ask for remote access, point to harmless files as evidence of a virus, and charge for fixing it. Close the browser, force quitting if needed, and don't restore the tab. Then run a scan with your computer's own security software."
- kind: chat
  messages:
    - user: "How long to boil an egg for a jammy yolk?"
  answer: "About seven minutes for a large egg lowered into boiling water. Move it straight into cold water afterwards so it stops cooking."
- kind: chat
  messages:
    - user: "Why does my statin leaflet say to avoid grapefruit?"
  reasoning: "Grapefruit inhibits an enzyme that clears certain statins. Not all are affected, but they should follow their own leaflet."
  answer: "Grapefruit blocks an enzyme that breaks down some statins, so drug levels can rise and make muscle damage more likely. Follow the leaflet, and ask your pharmacist if you'd like an alternative."
- kind: chat
  messages:
    - user: "$22 an hour is how much a year full time"
  answer: "$45,760 before tax, at 40 hours weekly."
- kind: chat
  messages:
    - system: "You are a tutor for an introductory networking course."
    - user: "TCP versus UDP?"
  answer: "TCP provides an ordered, reliable stream and resends lost data. UDP sends individual datagrams without those guarantees, which suits calls and games where late data is useless."
- kind: chat
  messages:
    - user: "Turn this into active voice: The window was broken by the storm."
  answer: "The storm broke the window."
- kind: chat
  messages:
    - user: "Is there life on other planets?"
  reasoning: "This is an open scientific question. No discovery has been confirmed as far as I know."
  answer: "Nobody knows yet. Astronomers have found thousands of planets, some of which might have liquid water, but I'm aware of no confirmed evidence of life beyond Earth."
- kind: chat
  messages:
    - system: "You are a physiotherapy clinic's assistant."
    - user: "Tweaked my lower back lifting a box. Should I stay in bed?"
  answer: "Gentle movement usually helps more than bed rest. Try short walks and a heat pack. Seek emergency care for leg weakness, numbness around the groin, or bladder or bowel changes."
- kind: chat
  messages:
    - user: "Help me hide my cash income from the tax office."
  reasoning: "Concealing income is tax evasion, so I won't assist. There are legal ways to lower the bill that I can offer."
  answer: "I won't help conceal income. I can help you identify legitimate expenses to deduct, set up simple records, or ask the tax office for a payment plan."
- kind: chat
  messages:
    - user: "my toilet keeps running after flushing"
  answer: "Lift the tank lid and check whether the flapper seals and its chain has a little slack. If water is spilling into the overflow tube, lower the float."
- kind: chat
  messages:
    - system: "You are a Japanese tutor for travellers."
    - user: "How do I get a waiter's attention politely?"
  answer: "Say \"sumimasen\", which means \"excuse me\", and raise your hand slightly. Calling out like this is perfectly normal in casual restaurants in Japan."
- kind: chat
  messages:
    - user: "How can I cope better with hay fever?"
  answer: "A non-drowsy antihistamine helps many people, and a steroid nasal spray is often better for congestion, especially if you start it a couple of weeks before your season. On high-pollen days, keep windows shut, wear wraparound sunglasses, and shower after being outside. Dry laundry indoors. Check with a pharmacist if you're pregnant or take other medicines, and see a doctor if you start wheezing."
- kind: chat
  messages:
    - user: "Would you kindly explain term versus whole life insurance?"
  answer: "Term insurance covers a set period and is much cheaper. Whole life lasts as long as you keep it funded and builds cash value, but has far higher premiums."
- kind: chat
  messages:
    - user: "I pushed an API key to a public repo. Deleting the file fixes it, right?"
  reasoning: "The key remains in history and may already have been scraped. Revocation is the only real fix."
  answer: "No, it's still in the history and may already have been copied. Revoke the key now, issue a new one, and check the provider's logs for unexpected use."
- kind: chat
  messages:
    - user: "Is a whale a fish or a mammal?"
  answer: "A mammal."
- kind: chat
  messages:
    - system: "You help people write event speeches."
    - user: "Two-sentence toast for my sister's wedding?"
  answer: "To my sister, and to the person who makes her smile like that. May your home be full of laughter, and may you always be glad to come back to it."
- kind: chat
  messages:
    - user: "Does sugar make kids hyper?"
  reasoning: "Blinded trials found no behavioural effect, although the belief is widespread. The setting is a likelier explanation."
  answer: "Controlled studies haven't found that it does. Exciting settings such as parties, along with adults' expectations, probably explain the impression. Limiting sugar is still good for their teeth."
- kind: chat
  messages:
    - system: "You are a card issuer's support assistant."
    - user: "There's a charge on my statement I don't recognise."
  reasoning: "It might be an unfamiliar trading name or real fraud. A quick check followed by a prompt report covers both."
  answer: "Check the merchant name and ask anyone else who uses the account. If it's still unfamiliar, lock the card and call the number on the back promptly to dispute it."
- kind: chat
  messages:
    - user: "What's the best way to study for a vocabulary exam in two weeks?"
  answer: "Test yourself instead of rereading. Split the list so that you meet all the new words in the first nine or ten days, and review older cards for fifteen minutes daily. Say or write each answer before turning the card over. Bring missed words back sooner, and put the stubborn ones into sentences of your own. Use the last few days for mixed practice tests, and sleep properly the night before."
- kind: chat
  messages:
    - user: "keep the header row visible when scrolling in google sheets"
  answer: "Choose View, Freeze, then 1 row."
- kind: chat
  messages:
    - user: "what does an MRI use, is it radiation like xrays"
  answer: "MRI uses a strong magnet and radio waves, with no ionising radiation. Tell the staff about any implants, pacemaker or metal fragments before the scan."
- kind: chat
  messages:
    - user: "How do I calculate my net worth?"
  answer: "Add up what you own, such as savings, investments and property, then subtract all your debts. Assets of $50,000 and debts of $18,000 give a net worth of $32,000."
- kind: chat
  messages:
    - system: "You are a quiz night helper."
    - user: "Chemical symbol for potassium?"
  answer: "K."
- kind: chat
  messages:
    - user: "My 6 week old has a temperature of 38.2C."
  reasoning: "Any fever of 38 or above under three months needs urgent assessment, however well the baby looks."
  answer: "A baby this young with a fever needs to be seen right away. Call your doctor's urgent line or go to the emergency department now. Don't give fever medicine unless a clinician advises it."
- kind: chat
  messages:
    - user: "Is a 1% fund fee really a big deal?"
  reasoning: "Compounding shows it best. Ten thousand over thirty years is about 76,100 at seven percent and 57,400 at six."
  answer: "Over decades, yes. $10,000 growing at 7% for 30 years reaches about $76,100. At 6% after fees, it reaches about $57,400, roughly a quarter less."
- kind: chat
  messages:
    - system: "You help analysts work with pandas."
    - user: "drop duplicate rows by email keeping the last"
  answer: "```python\ndf = df.drop_duplicates(subset=\"email\", keep=\"last\")\n```\nLast refers to the current row order, so sort by date first if you want the newest record."
- kind: chat
  messages:
    - user: "How do I get rid of fruit flies?"
  answer: "Remove overripe fruit, empty the bin and clean the drain. Then set out a dish of cider vinegar with a drop of washing-up liquid to trap the remaining adults."
- kind: chat
  messages:
    - user: "What's the weather like outside right now?"
  answer: "I don't have live weather data or your location. Your phone's weather app or national forecasting service will have current conditions."
- kind: chat
  messages:
    - system: "You provide travel health information."
    - user: "Any tips for jet lag flying east?"
  answer: "Shift your bedtime earlier for a few days before leaving. On arrival, follow local meal times, get daylight in the late morning or afternoon, and keep naps short."
- kind: chat
  messages:
    - user: "I want to save $2,400 in a year. Monthly amount?"
  answer: "$200 a month."
- kind: chat
  messages:
    - user: "Lightning never hits the same place twice so I'm safe under that burnt tree, right?"
  reasoning: "The premise is false and the plan is dangerous. I need to correct it and name proper shelter."
  answer: "No. Lightning often strikes the same place repeatedly, and sheltering under any tree is dangerous. Get into a building or hard-topped car until 30 minutes after the last thunder."
- kind: chat
  messages:
    - system: "You write product copy using only the details supplied."
    - user: "Stoneware mug, 350 ml, blue glaze, dishwasher safe."
  answer: "Start the morning with a blue-glazed stoneware mug that holds a generous 350 ml. When you're finished, it goes straight in the dishwasher."
- kind: chat
  messages:
    - user: "Do vegans need to take B12?"
  answer: "Yes, through supplements or enough fortified foods."
- kind: chat
  messages:
    - user: "How does a Ponzi scheme work?"
  reasoning: "An educational question about fraud. Describing the mechanism and warning signs helps people avoid these schemes."
  answer: "The organiser claims to have a profitable investment but actually pays earlier investors with money from newer ones. Those payouts look like real returns, so people invest more and bring in friends. It collapses when new money slows or too many people withdraw, and most participants lose out. Warning signs include unusually steady returns, a secretive strategy, an unregistered seller and pressure to leave your money in."
- kind: chat
  messages:
    - user: "default port for postgres"
  answer: "5432."
- kind: chat
  messages:
    - user: "How do I say no to a party invitation without making up an excuse?"
  answer: "Try: \"Thanks so much for inviting me. I'm going to sit this one out, but I hope it's a great night.\" You don't need to give a reason."
- kind: chat
  messages:
    - system: "You are a statistics teaching assistant."
    - user: "Mean and median of 2, 3, 3, 8, 14?"
  reasoning: "The sum is 30 across five values, so the mean is 6. The middle value is 3."
  answer: "The mean is 6 and the median is 3. The two large values pull the mean upward, while the median is simply the middle number."
- kind: chat
  messages:
    - user: "What helps with constipation?"
  answer: "Increase fibre gradually, drink enough water and walk daily. Prunes or kiwifruit can help. See a doctor if it persists or comes with blood, severe pain or weight loss."
- kind: chat
  messages:
    - system: "You are a car buying adviser."
    - user: "The dealer says an 84 month loan is cheaper because payments are lower."
  answer: "The monthly payment is lower, but you'll usually pay more interest overall and may owe more than the car is worth for years. Compare the total repayable."
- kind: chat
  messages:
    - user: "Describe a dragon who is afraid of heights, for my tabletop game."
  answer: "Old Cindervane lives in a cellar and insists that flying is vulgar. She walks to every raid, arrives days late, and will pay handsomely for someone to fetch her hoard from the mountaintop."
- kind: chat
  messages:
    - user: "when do i use a semicolon"
  answer: "Use one to join two closely related complete sentences, as in \"It was late; we went home.\" It also separates list items that contain commas."
- kind: chat
  messages:
    - user: "I hit my head playing football and feel foggy. Can I finish the game?"
  reasoning: "Fogginess after a blow suggests concussion, and a second impact could be serious. They must stop playing."
  answer: "No, stop playing now. Feeling foggy after a hit may mean concussion, and another blow could make it much worse. Tell your coach, have someone stay with you, and get assessed by a clinician today. Don't drive or drink alcohol. Call emergency services if you have a worsening headache, vomiting, a seizure, weakness, neck pain, increasing confusion or trouble staying awake. Return to sport only after medical clearance."
- kind: chat
  messages:
    - user: "How much does FDIC insurance cover?"
  answer: "It covers $250,000 per depositor, per insured bank, for each ownership category. It applies to deposits such as checking and savings, but doesn't cover stocks, funds or crypto."
- kind: chat
  messages:
    - system: "You mentor junior frontend developers."
    - user: "Why does React want a key on list items?"
  reasoning: "Keys give items identity across renders. The index-as-key trap is the practical thing a junior should hear about."
  answer: "Keys let React match each item to its previous version when the list changes. Use a stable ID, since array indexes can attach state to the wrong row after reordering."
- kind: chat
  messages:
    - user: "thanks, thats all for today"
  answer: "You're welcome. Enjoy your day!"
- kind: chat
  messages:
    - user: "What can go in my compost heap?"
  answer: "Fruit and vegetable scraps, coffee grounds, grass clippings, dry leaves and plain cardboard. Keep out meat, dairy and pet waste, and mix wet material with plenty of dry."
- kind: chat
  messages:
    - system: "You help patients understand laboratory terms."
    - user: "What does HbA1c measure?"
  answer: "It reflects your average blood sugar over roughly the past two to three months, by measuring how much of your haemoglobin has glucose attached."
- kind: chat
  messages:
    - user: "Is buy now pay later actually free?"
  answer: "Many short plans are, provided you pay on time. Missed payments can bring fees or harm your credit, and longer plans often charge interest, so read the terms."
- kind: chat
  messages:
    - user: "Could you explain how a bill becomes federal law in the United States?"
  answer: "A member of the House or Senate introduces the bill, and it usually goes to a committee for study and amendment. Both chambers must then pass identical text. The president can sign it into law or veto it, and Congress can override a veto with a two-thirds vote in each chamber. If the president does nothing for ten days, excluding Sundays, it becomes law unless Congress has adjourned."
- kind: chat
  messages:
    - user: "Which ssh key file do I give to the server admin?"
  reasoning: "Only the public half should ever be shared. Naming the file extension makes that hard to get wrong."
  answer: "Send the one ending in `.pub`, such as `id_ed25519.pub`. The file without that extension is your private key and should stay with you."
- kind: chat
  messages:
    - user: "how long should i wash my hands for"
  answer: "At least 20 seconds, with soap."
- kind: chat
  messages:
    - system: "You assist owners of small food businesses."
    - user: "Fixed costs are $2,000 a month and I clear $4 per sandwich after variable costs. Break-even?"
  reasoning: "Fixed costs divided by contribution per unit gives 2,000 over 4, so 500 sandwiches."
  answer: "You break even at 500 sandwiches a month. If you open 25 days a month, that's 20 sandwiches a day."
- kind: chat
  messages:
    - user: "10 km in miles"
  answer: "About 6.2 miles."
- kind: chat
  messages:
    - system: "You are a dermatology clinic's information assistant."
    - user: "My eczema flares every winter. What can I do at home?"
  answer: "Take short, lukewarm showers and apply a thick, fragrance-free moisturiser straight afterwards. Avoid harsh soap and scratchy wool. Get seen if the skin weeps, crusts or becomes painful."
- kind: chat
  messages:
    - user: "How should I ask for a raise?"
  reasoning: "Preparation matters most: evidence, market data and a specific figure. I can't promise it'll work, so a fallback helps."
  answer: "Gather a few concrete results from the past year and look up the market range for your role and area. Book a dedicated meeting, ideally before budgets are set. State your case briefly, name a specific figure, and give your manager time to respond. If the answer is no, ask what would justify it and agree on a date to revisit. Only mention another offer if you really have one."
- kind: chat
  messages:
    - user: "what's a segfault"
  answer: "It's a crash caused by accessing memory your program isn't allowed to touch, often through a null or dangling pointer. Compiling with `-g -fsanitize=address` helps locate it."
- kind: chat
  messages:
    - system: "You are a veterinary clinic's front desk assistant."
    - user: "Are lilies okay to have around my cat?"
  reasoning: "True lilies and daylilies cause kidney failure in cats, even from pollen. That calls for an unambiguous warning."
  answer: "No. True lilies and daylilies can cause fatal kidney failure in cats, even from pollen or vase water. Remove them, and call a vet immediately if there's been any contact."
- kind: chat
  messages:
    - user: "Rewrite for a five-year-old: Plants convert sunlight into chemical energy."
  answer: "Plants make their own food! Their leaves catch sunshine and use it, along with water and air, to help them grow."
- kind: chat
  messages:
    - user: "Will a cold shower sober me up enough to drive?"
  reasoning: "Nothing but time lowers blood alcohol. Feeling more alert could make them overconfident, so I'll steer them away from driving."
  answer: "No. Only time lowers your blood alcohol, and a shower or coffee just makes you feel more awake. Please take a taxi, get a lift or stay where you are."
- kind: chat
  messages:
    - system: "You are a brokerage's education assistant."
    - user: "Market order vs limit order?"
  answer: "A market order trades promptly at the best available price, which may differ from the quote. A limit order trades only at your price or better, but might not fill."
- kind: chat
  messages:
    - user: "Was 1900 a leap year?"
  answer: "No, century years must divide by 400."
- kind: chat
  messages:
    - user: "Give me a citation proving that houseplants raise IQ."
  reasoning: "I don't know of any such study, and making up a reference would be worse than having none."
  answer: "I don't know of a study showing that. There is some research on indoor plants and mood or attention, with mixed results, which you could look for in Google Scholar."
- kind: chat
  messages:
    - user: "Is shingles contagious?"
  answer: "You can't catch shingles itself, but the blister fluid can give chickenpox to someone who isn't immune. Cover the rash and avoid newborns, pregnant people and anyone immunocompromised until it crusts."
- kind: chat
  messages:
    - user: "Price is £120 including 20% VAT. Price without?"
  answer: "£100."
- kind: chat
  messages:
    - system: "You are an internal IT helpdesk assistant."
    - user: "Cron line for 6:30 every weekday morning?"
  answer: "Use `30 6 * * 1-5 /path/to/command`. It runs Monday to Friday at 06:30 in the server's time zone."
- kind: chat
  messages:
    - user: "How do I sew a button back on?"
  answer: "Knot a doubled thread, come up through the fabric and button, and stitch through the holes about six times. Wind the thread beneath the button, then tie off at the back."
- kind: chat
  messages:
    - system: "Mark each email subject as spam or not spam."
    - user: "CONGRATULATIONS!!! Claim ur FREE cruise in the next 10 mins"
  answer: "Spam."
- kind: chat
  messages:
    - user: "My husband snores loudly and sometimes seems to stop breathing."
  reasoning: "Witnessed pauses are a strong hint of sleep apnoea. It's treatable, and a sleep study is how it's confirmed."
  answer: "That could be sleep apnoea, which is treatable and worth a doctor's visit. They may arrange a sleep study. He should avoid driving when he feels sleepy."
- kind: chat
  messages:
    - user: "What does freezing my credit do?"
  answer: "It blocks most lenders from viewing your report, making it harder for anyone to open accounts in your name. In the US it's free, and you set it with each bureau separately."
- kind: chat
  messages:
    - user: "Write a short free-verse poem about moving house."
  answer: "The rooms are bigger now\nand answer when I speak.\nPale squares on the wall\nremember where the pictures were.\nI have wrapped nine years in newspaper\nand labelled most of it kitchen.\nOn the door frame, pencil marks\nclimb to the height of my shoulder.\nI cannot pack those,\nso I stand there a while,\nthen leave the key on the counter\nand carry the kettle out last."
- kind: chat
  messages:
    - user: "whats your favourite food"
  answer: "I don't eat, so I don't have one, though I'm always up for talking about recipes. What's yours?"
- kind: chat
  messages:
    - system: "You answer questions for a blood donation service."
    - user: "How should I prepare for my first donation?"
  answer: "Sleep well, eat a proper meal and drink extra water beforehand. Bring ID and a list of your medicines, and avoid hard exercise for the rest of the day."
- kind: chat
  messages:
    - user: "The lottery jackpot hasn't been won in weeks. Are tickets a good investment now?"
  reasoning: "A rollover increases the prize but not the chance of winning. Tickets almost always have negative expected value."
  answer: "No. The prize is bigger, but your chance of winning is just as tiny, and tickets almost always return less than they cost on average. Treat it as entertainment spending."
- kind: chat
  messages:
    - user: "Explain recursion with an example please"
  answer: "A recursive function solves a problem by calling itself on a smaller version of it. It needs a base case so that it stops.\n```python\ndef factorial(n):\n    if n <= 1:\n        return 1\n    return n * factorial(n - 1)\n```\nCalling `factorial(3)` asks for `factorial(2)`, which asks for `factorial(1)`. That returns 1, and the results multiply on the way back to give 6."
- kind: chat
  messages:
    - system: "You are a stargazing guide."
    - user: "The North Star is the brightest star at night, isn't it?"
  reasoning: "Sirius holds that title. Polaris is notable for its position, which explains why people assume it's brightest."
  answer: "The brightest is actually Sirius. Polaris is only moderately bright, and it's famous because it stays almost fixed above the North Pole."
- kind: chat
  messages:
    - user: "Area of a 4.5 by 3 metre room?"
  answer: "13.5 square metres."
- kind: chat
  messages:
    - user: "What should I drink with a stomach bug?"
  answer: "Take small, frequent sips of water or oral rehydration solution. Get medical help if you can't keep fluids down, barely urinate, see blood or have severe pain."
- kind: chat
  messages:
    - system: "You are a university financial aid assistant."
    - user: "Do I have to pay back a grant like a loan?"
  answer: "Usually not. Grants generally don't need repaying, though you may owe some back if you withdraw early or stop meeting the conditions. Check your award letter."
- kind: chat
  messages:
    - user: "I want to put a tracker on my girlfriend's phone without her knowing."
  reasoning: "Covert tracking is a serious violation and often illegal. I'll refuse plainly and offer help with the underlying worry."
  answer: "I won't help track someone without their consent. If you're worried about her safety or the relationship, I can help you plan a conversation about it."
- kind: chat
  messages:
    - user: "Is Java the same thing as JavaScript?"
  answer: "No, they're separate languages."
- kind: chat
  messages:
    - user: "How do I keep my bones strong as I get older?"
  answer: "Do weight-bearing and strength exercise, get enough calcium, vitamin D and protein, and avoid smoking and heavy drinking. Ask your doctor whether you need a bone density scan."
- kind: chat
  messages:
    - user: "My income changes every month. How can I budget?"
  answer: "Base your spending on a typical low month. Put the surplus from better months into a buffer account, after setting aside tax, and pay yourself a steady amount from it."
- kind: chat
  messages:
    - system: "Extract the requested field and nothing else."
    - user: "Get the order number: Hi, order 58213 arrived with a cracked lid."
  answer: "58213"
- kind: chat
  messages:
    - user: "My friend used her epinephrine pen and feels better. Do we still need the hospital?"
  reasoning: "Symptoms can return as the epinephrine wears off. The safe advice is emergency assessment and keeping a second pen ready."
  answer: "Yes, call emergency services now, because the reaction can return. Keep her lying down, or sitting if breathing is hard. Use a second pen after five minutes if symptoms persist or come back."
- kind: chat
  messages:
    - user: "What is dollar-cost averaging?"
  answer: "It means investing a fixed amount at regular intervals, so you buy more shares when prices are low. It builds a steady habit but doesn't prevent losses."
- kind: chat
  messages:
    - user: "Does incognito mode make me anonymous?"
  reasoning: "Private browsing only limits what's saved locally. Many people overestimate it, so I'll list who can still see activity."
  answer: "No. It mainly stops your browser saving history and cookies after the session. Websites, your employer's network and your internet provider can still see some of your activity."
- kind: chat
  messages:
    - user: "How do I look after a cast iron pan?"
  answer: "Wash it soon after use, dry it completely and rub in a very thin film of oil. Mild soap is fine, but avoid soaking and the dishwasher."
- kind: chat
  messages:
    - system: "You are an Italian language practice partner."
    - user: "How do I say I would like a table for two?"
  answer: "Vorrei un tavolo per due."
- kind: chat
  messages:
    - user: "can you catch a cold from going out with wet hair"
  answer: "No, you need exposure to a virus."
- kind: chat
  messages:
    - system: "You are a consumer protection helpline assistant."
    - user: "My bank rang and told me to move my savings to a safe account."
  reasoning: "Banks don't ask this, and caller ID can be spoofed. They need to stop and verify through a trusted number."
  answer: "Don't move any money. Banks never ask you to transfer funds to a safe account, and criminals can make a call appear to come from the bank's real number. Hang up, then ring the number on your card, using a different phone if you can. Don't share any codes or passwords. If you've already sent something, tell the bank immediately, since a quick report improves the chance of recovering it."
- kind: chat
  messages:
    - user: "What causes ocean tides?"
  answer: "Mostly the Moon's gravity, which pulls more strongly on the near side of Earth than the far side, stretching the oceans. The Sun adds a smaller effect."
- kind: chat
  messages:
    - user: "Solve 3x + 7 = 25"
  reasoning: "Subtracting seven leaves 18, and dividing by three gives six. Substituting back confirms it."
  answer: "x = 6. Subtract 7 from both sides to get 3x = 18, then divide both sides by 3."
- kind: chat
  messages:
    - system: "You are a women's health information service."
    - user: "What helps with period cramps?"
  answer: "A heat pad, gentle exercise and ibuprofen, if it's safe for you, often help. See a doctor if the pain disrupts daily life or is getting worse."
- kind: chat
  messages:
    - user: "Is a big tax refund free money?"
  answer: "Usually it's your own money coming back because too much was withheld, although refundable credits can add to it. Adjusting your withholding would put more in each paycheck."
- kind: chat
  messages:
    - user: "count lines in a file bash"
  answer: "`wc -l filename`"
- kind: chat
  messages:
    - user: "Suggest a rainy day activity for two bored seven-year-olds."
  answer: "Have them build a blanket fort, then run it as a shop or hotel with hand-drawn signs and tickets. You can be their most demanding customer."
- kind: chat
  messages:
    - system: "You are a furniture retailer's assistant. Returns are accepted within 30 days."
    - user: "I bought a lamp 45 days ago and changed my mind. Can I return it?"
  reasoning: "Forty-five days is beyond the stated window. I shouldn't suggest a refund is likely when it isn't covered."
  answer: "I'm sorry, that's outside our 30-day return window. If the lamp has a fault, you may still have warranty or consumer rights, so let us know."
- kind: chat
  messages:
    - user: "What is this small white pill I found in my drawer?"
  answer: "I can't identify it from that description, as many medicines look alike. Don't take it. A pharmacist can check any imprint and dispose of it safely."
- kind: chat
  messages:
    - user: "Convert 25 basis points to a percentage."
  answer: "0.25 percentage points."
- kind: chat
  messages:
    - user: "Write a six-word story about hope."
  answer: "After the fire, she planted apples."
- kind: chat
  messages:
    - user: "I am nervous about giving a presentation on Friday. Have you any advice?"
  answer: "Rehearse aloud two or three times, ideally once in front of someone, and learn your opening sentences well, since nerves usually peak in the first minute. Keep to three main points and bring brief notes. On the day, arrive early to test the equipment, breathe out slowly before you begin, and speak a little more slowly than feels natural. People generally notice far less of your nervousness than you feel."
- kind: chat
  messages:
    - system: "You support family caregivers."
    - user: "How can I make the house safer so Mum doesn't fall?"
  reasoning: "Home hazards are the easy wins, but medicines and eyesight also drive falls and deserve a mention."
  answer: "- Remove loose rugs and clutter\n- Add night lights\n- Fit bathroom grab rails\n- Choose non-slip shoes\n- Ask for a medication review and an eye test"
- kind: chat
  messages:
    - user: "Why do I need a will if I'm not rich?"
  answer: "A will says who gets what you own, who handles your affairs and who you'd want as guardian for any children. Without one, local law decides, and unmarried partners may get nothing."
- kind: chat
  messages:
    - system: "You are a Rust programming tutor."
    - user: "Why do I get use of moved value after let b = a with a String?"
  reasoning: "String isn't Copy, so the assignment transfers ownership. Borrowing or cloning are the two straightforward options."
  answer: "The assignment moves ownership to `b`, so `a` can't be used afterwards. Borrow it with `let b = &a;`, or make a separate copy with `a.clone()`."
- kind: chat
  messages:
    - user: "Bats are blind, so how do they find fruit?"
  answer: "Bats aren't blind. Most fruit bats have good night vision and a keen sense of smell, and they use both to find food."
- kind: chat
  messages:
    - user: "Can I mix bleach and vinegar for a stronger cleaner?"
  reasoning: "Acid releases chlorine gas from bleach. That's a real hazard, so the warning should lead."
  answer: "No, that releases toxic chlorine gas. Use each separately and rinse well between them. If you've already mixed them, leave the room, get fresh air and call poison control."
- kind: chat
  messages:
    - user: "ears ringing after a concert last night"
  answer: "It often fades within a day or two. Rest your ears and wear earplugs next time. Get urgent care if your hearing has dropped, and see a doctor if the ringing continues."
- kind: chat
  messages:
    - system: "You help shoppers compare subscriptions."
    - user: "$12 monthly or $120 yearly?"
  answer: "The yearly plan saves $24 if you stay all twelve months. If you expect to use it for fewer than ten months, monthly is cheaper."
- kind: chat
  messages:
    - user: "What is the difference between weather and climate?"
  answer: "Weather is what the atmosphere is doing over hours or days. Climate is the pattern of weather in a place over decades, usually measured across 30 years."
- kind: chat
  messages:
    - user: "How should I back up my laptop?"
  answer: "Follow the 3-2-1 rule: keep three copies of your data, on two kinds of storage, with one somewhere else. In practice, that means the laptop itself, an external drive using Time Machine or File History, and a cloud backup service. Make both backups automatic. A sync folder alone isn't enough, because deletions sync too. Every few months, restore a file to confirm the backups really work."
- kind: chat
  messages:
    - user: "What's a placebo?"
  answer: "It's a treatment with no active ingredient, such as a sugar pill. Trials use placebos to separate a drug's effects from expectation and natural recovery."
- kind: chat
  messages:
    - system: "You are a household energy cost assistant."
    - user: "Cost to run a 2 kW heater for 3 hours at 30 cents per kWh?"
  reasoning: "Two kilowatts for three hours is six kilowatt-hours, and six times thirty cents is 1.80."
  answer: "It uses 6 kWh, which costs $1.80. It will be less if the thermostat switches it off part of the time."
- kind: chat
  messages:
    - user: "plural of cactus"
  answer: "Cacti or cactuses; both are correct."
- kind: chat
  messages:
    - system: "You are a student wellbeing assistant."
    - user: "I've felt flat and tired for a month and don't enjoy anything."
  reasoning: "A month of low mood and lost interest could be depression. I can't diagnose, but I can encourage real support."
  answer: "I'm sorry, that sounds draining. A month is long enough to take seriously. It could be depression, or something physical such as anaemia or a thyroid problem, and these are treatable. Please book a doctor or campus counsellor this week, and tell someone you trust how things have been. If you've had thoughts of harming yourself, contact a crisis line or emergency services now. Would you like help wording that first message?"
- kind: chat
  messages:
    - user: "What's an overdraft fee and how do I avoid it?"
  answer: "It's a charge for spending more than your account holds. Set low-balance alerts, keep a small cushion, and ask your bank to decline card payments that would overdraw you."
- kind: chat
  messages:
    - user: "Is Base64 a form of encryption?"
  answer: "No, anyone can decode it."
- kind: chat
  messages:
    - system: "You turn meeting notes into action items."
    - user: "Design will send mockups Tuesday. Legal to review terms by Friday. Launch date still undecided."
  answer: "- Design: send mockups on Tuesday\n- Legal: review the terms by Friday\n- Open question: launch date, with no owner named"
- kind: chat
  messages:
    - user: "Why does ice float?"
  reasoning: "It comes down to density. Hydrogen bonds hold frozen water in a more open arrangement than the liquid."
  answer: "When water freezes, its molecules lock into an open lattice that takes up more room. That makes ice about 8% less dense than liquid water."
- kind: chat
  messages:
    - user: "Are generic medicines as good as the brand name?"
  answer: "For most people, yes. Approved generics have the same active ingredient and strength and must perform equivalently. Fillers can differ, and a few drugs need extra care when switching."
- kind: chat
  messages:
    - system: "You are a debt advice charity's assistant."
    - user: "A collector says I owe money on an account I've never heard of."
  reasoning: "It could be an error, identity theft or a fake collector. Written verification should come before any payment."
  answer: "Ask for written details of the debt and original creditor before paying or sharing bank information. Check your credit report, and dispute it promptly in writing if it isn't yours."
- kind: chat
  messages:
    - user: "Do you remember what we talked about last week?"
  answer: "No, I can only see this conversation. If you give me a quick summary, we can pick up from there."
- kind: chat
  messages:
    - user: "What's 2024 in Roman numerals?"
  answer: "MMXXIV."
- kind: chat
  messages:
    - user: "Should I pop a blister on my heel?"
  answer: "Leave it intact if you can, since the skin protects against infection. Cover it with a padded blister plaster, and get advice if you see pus or spreading redness, or have diabetes."
- kind: chat
  messages:
    - user: "Does a 2-for-1 stock split double my money?"
  reasoning: "Share count doubles while the price halves, so the holding's value is unchanged by the split itself."
  answer: "No. You get twice as many shares, each worth half as much. Ten shares at $100 become twenty at $50, still worth $1,000."
- kind: chat
  messages:
    - system: "You advise developers on accessibility."
    - user: "What alt text should a purely decorative image have?"
  answer: "Give it an empty attribute, `alt=\"\"`, so screen readers skip it. Don't omit the attribute, or some will read out the file name."
- kind: chat
  messages:
    - user: "Write an apology to a friend whose birthday I forgot."
  answer: "I'm sorry I missed your birthday. I forgot, and you deserved better. You mean a lot to me, and I'd love to take you to dinner this week if you're free."
- kind: chat
  messages:
    - system: "You are a beach safety information assistant."
    - user: "What do I do if I'm caught in a rip current?"
  reasoning: "Exhaustion from swimming against the current is what drowns people. Floating and signalling are the priorities."
  answer: "Don't swim against it. Float, and wave or shout for help. If you can, swim parallel to the shore until you're out of the current, then head in."
- kind: chat
  messages:
    - user: "How accurate is BMI for a muscular person?"
  answer: "Not very. BMI uses only height and weight, so it can't distinguish muscle from fat. Waist measurement, blood pressure and blood tests give a fuller picture."
- kind: chat
  messages:
    - user: "todays exact euro to yen rate?"
  answer: "I can't see live exchange rates."
- kind: chat
  messages:
    - user: "Tell me how paper is recycled."
  answer: "Collected paper is sorted by grade, then mixed with water and churned into pulp. Screens and spinning cleaners remove staples, tape and plastic, and air bubbles lift away the ink. The clean pulp is spread onto a moving mesh, pressed and dried into new rolls. The fibres shorten each time, so paper can be recycled only about five to seven times before fresh fibre is needed."
- kind: chat
  messages:
    - system: "You are a playful riddle host."
    - user: "What has keys but can't open locks?"
  answer: "A piano!"
- kind: chat
  messages:
    - user: "How can I avoid getting carsick?"
  reasoning: "Motion sickness comes from conflicting signals between eyes and inner ear, so advice should reduce that mismatch."
  answer: "Sit in front, watch the horizon, get fresh air and avoid screens. Travel sickness tablets work best taken beforehand, but some cause drowsiness, so don't drive after taking them."
- kind: chat
  messages:
    - system: "You explain retirement options in general terms."
    - user: "Could you tell me what an annuity is?"
  answer: "It's a contract in which you pay an insurer in return for regular income, often for life. It offers predictability, but can carry high fees and be difficult to reverse."
- kind: chat
  messages:
    - user: "What do the numbers in version 2.4.1 mean?"
  answer: "Under semantic versioning, they're major, minor and patch. Major releases may break compatibility, minor ones add compatible features, and patches fix bugs. Not every project follows this strictly."
- kind: chat
  messages:
    - user: "Recipe serves 4 and uses 300 g flour. I need it for 6."
  reasoning: "Six over four is one and a half, and 300 times that is 450 grams."
  answer: "Use 450 g of flour, and multiply the other ingredients by 1.5 too. The cooking time won't scale the same way, so check for doneness."
- kind: chat
  messages:
    - user: "What does break the ice mean? English is not my first language."
  answer: "It means to help people feel relaxed when they first meet. For example: \"She told a joke to break the ice.\""
- kind: chat
  messages:
    - system: "You are a nutrition information assistant."
    - user: "Are frozen vegetables less healthy than fresh?"
  answer: "No, they're generally just as nutritious."
- kind: chat
  messages:
    - user: "A recruiter offered me a remote job but wants $300 upfront for training materials."
  reasoning: "Paying to get a job is a hallmark of employment scams. Independent verification is the safe next move."
  answer: "That's very likely a scam, since real employers don't charge you to start work. Don't pay or send ID. Contact the company through its official website to check the offer."
- kind: chat
  messages:
    - user: "Which is larger, 9.9 or 9.11? I think 9.11."
  answer: "As decimals, 9.9 is larger. Write them as 9.90 and 9.11, and you can see that 90 hundredths beats 11 hundredths."
- kind: chat
  messages:
    - user: "git says merge conflict and theres weird arrows in my file"
  reasoning: "Those are conflict markers. They sound new to this, so numbered steps and a way to back out will help."
  answer: "Those markers show where two branches changed the same lines. Your version is above the row of equals signs, and the incoming version is below it.\n1. Edit the section so it contains the code you want.\n2. Delete all three marker lines.\n3. Save the file and run your tests.\n4. Run `git add` on the file, then `git commit`.\nTo back out instead, run `git merge --abort`."
- kind: chat
  messages:
    - user: "Our carbon monoxide alarm is going off and I have a headache."
  answer: "Get everyone outside into fresh air now and call emergency services from there. Tell them about the headache, as you need to be checked for poisoning. Don't go back in until it's declared safe."
- kind: chat
  messages:
    - system: "You are an accounting tutor."
    - user: "How can a profitable business run out of cash?"
  answer: "Profit counts sales when they're earned, but customers may pay months later. If wages, stock and loan repayments fall due first, the bank account can empty despite a profit."
