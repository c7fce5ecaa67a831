# Model-written.
- kind: chat
  messages:
    - user: "Make this less blunt: 'Your slides are confusing and there are too many of them.'"
  answer: "I had some trouble following the slides. Could you cut a few so the main argument stands out?"
- kind: chat
  messages:
    - user: "Negate the sentence: The ferry runs on Sundays."
  answer: "The ferry does not run on Sundays."
- kind: chat
  messages:
    - user: "whats the opposite of stingy"
  answer: "Generous."
- kind: chat
  messages:
    - user: "Put into the past tense: She sweeps the porch, feeds the hens and drives into town before anyone else wakes."
  answer: "She swept the porch, fed the hens and drove into town before anyone else woke."
- kind: chat
  messages:
    - user: "Fix the mistake and tell me why: The box of old letters were under the bed."
  answer: "The box of old letters was under the bed. The subject is 'box', which is singular; 'of old letters' only describes it, so it doesn't affect the verb."
- kind: chat
  messages:
    - user: "Sentiment? 'Oh wonderful, the zip broke on day two. Money well spent.'"
  answer: "Negative. 'Wonderful' and 'money well spent' are sarcastic, and the real message is that the zip failed almost immediately."
- kind: chat
  messages:
    - user: "Odd one out: whisper, mutter, bellow, murmur."
  answer: "Bellow. It means to shout in a deep, loud voice, while the other three are all ways of speaking quietly."
- kind: chat
  messages:
    - user: "True or false: 'friendly' is normally an adverb because it ends in -ly."
  answer: "False. It's normally an adjective, as in 'a friendly dog'. 'Lonely', 'lovely' and 'costly' are adjectives too, despite the ending."
- kind: chat
  messages:
    - user: "Pull out the names: Halima handed the keys to Mr Brandt, who left them with Joao at reception."
  answer: "Halima, Mr Brandt, Joao"
- kind: chat
  messages:
    - user: "Summarise: The pool was meant to reopen in May, but workers found cracked pipes beneath the deep end, and replacements won't arrive until midsummer, so it's now September."
  answer: "Cracked pipes and a wait for replacements have pushed the pool's reopening from May to September."
- kind: chat
  messages:
    - user: "I need a title for a blog post about killing my first three sourdough starters."
  answer: "Three Funerals and a Loaf: What My Dead Starters Taught Me"
- kind: chat
  messages:
    - user: "Use 'reluctant' in a sentence a nine-year-old would understand."
  answer: "Ben was reluctant to jump into the cold lake, so he stood at the edge for ages, dipping in one toe at a time."
- kind: fiction
  messages:
    - user: "Give me a simile for being really tired."
  answer: "As tired as the last balloon three days after the party, still upright but only just off the carpet."
- kind: fiction
  messages:
    - user: "Make up a riddle where the answer is a stapler."
  answer: "I sit on your desk with my jaw open wide. Each time that I bite, I leave a tooth inside. What am I? A stapler."
- kind: fiction
  messages:
    - user: "got a joke about spreadsheets?"
  answer: "Why did the spreadsheet break up with the calendar? It kept turning everything into a date."
- kind: persuasion
  messages:
    - user: "Slogan for a mobile bike repair van, please."
  answer: "When your wheels stop, ours start."
- kind: chat
  messages:
    - user: "Write a short apology to my neighbour. I reversed into her recycling bin and cracked it. I'll replace it."
  answer: "I'm so sorry, I reversed into your recycling bin and cracked it. I'll get you a replacement, and I'll be more careful backing out in future."
- kind: chat
  messages:
    - user: "Draft a two-sentence complaint: my sofa came with only three legs and I want the fourth sent this week."
  answer: "The sofa I ordered from you arrived with only three of its four legs. Please send the missing leg this week and confirm when it has been dispatched."
- kind: persuasion
  messages:
    - user: "Tiny job ad: weekend dishwasher, Rosa's Diner, $17 an hour, free lunch, no experience needed."
  answer: "Rosa's Diner is hiring a weekend dishwasher! The job pays $17 an hour and lunch is on us. No experience needed, so get in touch if you're ready to roll up your sleeves."
- kind: persuasion
  messages:
    - user: "Opening line for a cover letter. I've taught primary school for six years and am applying to be a museum educator."
  answer: "After six years of helping primary pupils turn questions into discoveries, I would love to do the same in your galleries as a museum educator."
- kind: chat
  messages:
    - user: "Reply to a customer whose mug arrived chipped. We'll send a new one free, no return needed."
  answer: "We're sorry your mug arrived chipped. We'll send you a new one free of charge, and there's no need to return the damaged one. Thanks for letting us know."
- kind: fiction
  messages:
    - user: "Start a story set in a laundromat at 3am."
  answer: "Only dryer nine was running, and Odette was fairly sure nobody had put anything in it. Then something inside knocked, politely, twice."
- kind: fiction
  messages:
    - user: "A haiku about a parking lot after rain"
  answer: "Empty parking lot\none cart wading through the clouds\nleft there by the rain"
- kind: fiction
  messages:
    - user: "Write a quick exchange between a toddler and a very serious pigeon."
  answer: "Toddler: Duck!\nPigeon: Madam, I am a pigeon, and my family has held this square for ninety generations.\nToddler: Duck want cracker?\nPigeon: ...Quack."
- kind: chat
  messages:
    - user: "Change to passive voice: The storm knocked down two fences and a greenhouse."
  answer: "Two fences and a greenhouse were knocked down by the storm."
- kind: chat
  messages:
    - user: "plain English pls: 'Remuneration shall be disbursed subsequent to the satisfactory completion of all contracted deliverables.'"
  answer: "You'll be paid after you finish all the agreed work to an acceptable standard."
- kind: chat
  messages:
    - user: "What is the logical negation of 'Every student passed the exam'?"
  answer: "'At least one student did not pass the exam.' It's tempting to say 'No student passed', but that claims much more than the negation does."
- kind: chat
  messages:
    - user: "Swap every adjective for its opposite: The tall, cheerful waiter brought us hot soup in a clean bowl."
  answer: "The short, gloomy waiter brought us cold soup in a dirty bowl."
- kind: chat
  messages:
    - user: "Future perfect version of 'I finish the quilt by Christmas'?"
  answer: "I will have finished the quilt by Christmas."
- kind: chat
  messages:
    - user: "proofread: Their going to loose there deposit if the carpet isnt cleaned."
  answer: "They're going to lose their deposit if the carpet isn't cleaned.\n\nFour fixes: Their → They're, loose → lose, there → their, isnt → isn't."
- kind: chat
  messages:
    - user: "Label as positive, negative or mixed: 'Gorgeous views from the balcony, but the mattress felt like a sack of doorknobs.'"
  answer: "Mixed"
- kind: chat
  messages:
    - user: "Which doesn't belong and why? level, kayak, river, civic"
  answer: "River. The others are palindromes, spelled the same forwards and backwards, whereas 'river' reversed gives 'revir'."
- kind: chat
  messages:
    - user: "Text: 'Nadia took the early train because her car was being serviced.' True or false: Nadia drove."
  answer: "False. According to the text, she took the early train, since her car was being serviced."
- kind: chat
  messages:
    - user: "Extract the date, time and place as JSON: 'Choir rehearsal moves to 14 March, 7:15pm, in the Scout hut.'"
  answer: '{"date": "14 March", "time": "7:15pm", "place": "the Scout hut"}'
- kind: chat
  messages:
    - user: "tl;dr this: 'Hey so I know I said I'd drive but my brother took the car and won't be back till late, any chance you could pick me up instead?'"
  answer: "They can't drive after all because their brother has the car, and they're asking you for a lift."
- kind: chat
  messages:
    - user: "Headline for a local story: an escaped goat held up the number 12 bus for forty minutes."
  answer: "No Kidding: Runaway Goat Halts Number 12 Bus for 40 Minutes"
- kind: chat
  messages:
    - user: "Can you show affect and effect in the same sentence?"
  answer: "Coffee doesn't usually affect my sleep, but that triple espresso had a dramatic effect. Here 'affect' is the verb and 'effect' is the noun."
- kind: fiction
  messages:
    - user: "Finish this comparison: His apology was as thin as..."
  answer: "...the tea you get from a bag on its third cup."
- kind: fiction
  messages:
    - user: "I need a rhyming treasure hunt clue that leads the kids to the freezer."
  answer: "It's winter in here, even in July,\nwhere peas and ice lollies quietly lie.\nOpen my door, if you're feeling bold.\nYour next clue is waiting, and it's getting cold!"
- kind: fiction
  messages:
    - user: "Tell me a terrible pun about beekeeping."
  answer: "I tried to hold a staff meeting at the apiary, but it was all buzzwords and one guy kept droning on."
- kind: persuasion
  messages:
    - user: "Three short taglines for a second-hand bookshop."
  answer: "1. Good stories bear repeating.\n2. Old spines, new adventures.\n3. Every book deserves a second chapter."
- kind: chat
  messages:
    - user: "I forgot my sister's birthday yesterday. Write a text, no made-up excuses."
  answer: "I forgot your birthday, and I'm really sorry. You matter so much to me and you deserved to hear that yesterday. Happy belated birthday. Can I call you tonight?"
- kind: chat
  messages:
    - user: "Firm message to landlord: heating out since Monday, I've reported it twice already."
  answer: "The heating has been out since Monday, and I have already reported it twice. Please arrange an urgent repair and confirm in writing today when someone will attend."
- kind: persuasion
  messages:
    - user: "Write a noticeboard ad seeking a dog walker for an elderly beagle, weekday lunchtimes."
  answer: "Dog walker wanted, weekday lunchtimes. Our elderly beagle is looking for a patient companion who believes every lamppost deserves a proper sniff. Interested? Call [number]."
- kind: persuasion
  messages:
    - user: "How do I say in a cover letter that I took two years off to care for my dad?"
  answer: "Try: 'I took two years away from work to care for my father, and I'm now looking forward to bringing my skills to this role.' You don't owe them more detail than that."
- kind: chat
  messages:
    - user: "Customer asks if the green raincoat is coming back. It's discontinued. We still have navy. Write the reply."
  answer: "Thanks for asking! Unfortunately the green raincoat has been discontinued, so we won't be restocking it. We do still have it in navy, if that would suit you."
- kind: fiction
  messages:
    - user: "Two-sentence horror story involving a baby monitor."
  answer: "I smiled as my wife's lullaby drifted through the baby monitor. Then she rolled over beside me and whispered, 'Who is that?'"
- kind: fiction
  messages:
    - user: "limerick about a printer that won't print"
  answer: "Our printer, with devious plan,\nSaid, 'I'd love to help out if I can.'\n'Just one page, black and white.'\nIt considered all night,\nThen announced it was out of cyan."
- kind: fiction
  messages:
    - user: "Give my retired pirate character a line for when he's at the dentist."
  answer: "'I've faced cannon, kraken and the King's own navy, lass, so believe me when I say: put down that tiny hook.'"
- kind: chat
  messages:
    - user: "Make it formal: gonna be like 10 mins late, start without me"
  answer: "I expect to be about ten minutes late. Please feel free to begin without me."
- kind: chat
  messages:
    - user: "Turn into a question: Tomasz has already paid the plumber."
  answer: "Has Tomasz already paid the plumber?"
- kind: chat
  messages:
    - user: "Get rid of the double negative: I didn't see nobody at the gate."
  answer: "'I didn't see anybody at the gate.' You could also write 'I saw nobody at the gate', which sounds a little more formal."
- kind: chat
  messages:
    - user: "Does the word 'purple' have an antonym?"
  answer: "Not a true one, since most colour words don't come in opposite pairs. The nearest thing is yellow, its complement on the traditional painter's colour wheel."
- kind: chat
  messages:
    - user: "Reported speech please. Lena said, 'I am leaving tomorrow and I can't take the cat.'"
  answer: "Lena said that she was leaving the next day and that she couldn't take the cat."
- kind: chat
  messages:
    - user: "Find the error: Neither of the twins has finished her homework."
  answer: "There isn't one. 'Neither' takes the singular 'has', and 'her' is fine as long as both twins are girls."
- kind: chat
  messages:
    - user: "Is this review happy or unhappy? 'Didn't expect much for six quid, but I honestly can't fault it.'"
  answer: "Happy. The wording has negatives in it, but the reviewer is saying the product beat their low expectations."
- kind: chat
  messages:
    - user: "spot the intruder: sonnet, haiku, limerick, invoice, ode"
  answer: "Invoice. The rest are types of poem."
- kind: chat
  messages:
    - user: "T/F: it's a grammatical error to begin a sentence with 'But'."
  answer: "False. Starting with 'But' is grammatical and common in well-edited prose. Some teachers discourage it, though that's a style preference."
- kind: chat
  messages:
    - user: "List the verbs in: The kettle whistled, the dog barked, and Gran slept through it all."
  answer: "whistled, barked, slept"
- kind: chat
  messages:
    - user: "Sum up Cinderella in one sentence for me."
  answer: "A mistreated young woman attends a royal ball with magical help, loses a slipper as she flees at midnight, and marries the prince who uses it to find her."
- kind: chat
  messages:
    - user: "Subject line for an email asking colleagues to clear the office fridge by Friday?"
  answer: "Please clear your food from the fridge by Friday"
- kind: chat
  messages:
    - user: "Give me an example sentence with a semicolon used properly."
  answer: "'The bakery had sold out by nine; we settled for toast at home.' Each half could stand alone, and the semicolon shows they're closely linked."
- kind: fiction
  messages:
    - user: "Describe an overflowing inbox using a metaphor."
  answer: "My inbox is a leaking rowboat, and every reply I bail out comes back over the side with three colleagues copied in."
- kind: fiction
  messages:
    - user: "Invent a riddle about an onion but don't put the answer in."
  answer: "I wear a paper coat with seven more below. You're the one who holds the knife, yet yours are the tears that flow."
- kind: fiction
  messages:
    - user: "knock knock joke for my 5 year old, something with animals"
  answer: "Knock knock!\nWho's there?\nOwls say.\nOwls say who?\nYes, they do!"
- kind: persuasion
  messages:
    - user: "Write a poster line encouraging people to take the stairs."
  answer: "Skip the wait and give your legs a turn. The stairs are already on your floor."
- kind: chat
  messages:
    - user: "Apologise to my team for sending last quarter's figures by mistake. I'm attaching the right file now."
  answer: "Hi all, I sent you last quarter's figures by mistake. Sorry for the confusion. The correct file is attached, so please use this one and delete the earlier version."
- kind: chat
  messages:
    - user: "My gym charged me $45 after I cancelled on June 2. Write something asking for it back."
  answer: "I cancelled my membership on June 2 but have since been charged $45. Please refund this amount and confirm that no further payments will be taken."
- kind: fiction
  messages:
    - user: "Job advert written by a dragon who needs an accountant."
  answer: "WANTED: Accountant for large, disorganised hoard. Must count quickly and tolerate heat. Vacancy arose suddenly following a rounding error. No knights."
- kind: fiction
  messages:
    - user: "Write the last line of a novel about two estranged brothers."
  answer: "Neither of them mentioned the twenty years, but when Anton set the table, he gave his brother the chair that didn't wobble."
- kind: chat
  messages:
    - user: "Shorten: Due to the fact that it was raining at that point in time, we made the decision to postpone the picnic until a later date."
  answer: "Because it was raining, we postponed the picnic."
- kind: chat
  messages:
    - user: "Make both halves negative: Ivo likes olives and he has tried anchovies."
  answer: "Ivo doesn't like olives, and he hasn't tried anchovies."
- kind: chat
  messages:
    - user: "antonyms for these: scarce, ascend, rigid, permanent, guilty"
  answer: "- scarce: plentiful\n- ascend: descend\n- rigid: flexible\n- permanent: temporary\n- guilty: innocent"
- kind: chat
  messages:
    - user: "Switch my paragraph to present tense: I opened the shed. Something rustled behind the mower. I held my breath and reached for the rake."
  answer: "I open the shed. Something rustles behind the mower. I hold my breath and reach for the rake."
- kind: chat
  messages:
    - user: "Sorry my english not good. Is correct 'I am living here since five years'?"
  answer: "Almost! Say 'I have been living here for five years.' Use 'for' with a length of time, and 'since' with a starting point, like 'since 2019'."
- kind: chat
  messages:
    - user: "Classify the sentiment: 'The parcel was delivered at 2:10 pm on Tuesday.'"
  answer: "Neutral."
- kind: chat
  messages:
    - user: "One of these doesn't rhyme with the others: tough, rough, dough, enough. Which?"
  answer: "Dough. It rhymes with 'go', while tough, rough and enough all end in an 'uff' sound."
- kind: chat
  messages:
    - user: "'Some of the puppies are brown.' Does it follow that some are black? True or false."
  answer: "False, it doesn't follow. The sentence says nothing about any other colour, so there may or may not be black puppies."
- kind: chat
  messages:
    - user: "Get the action items from this: 'Good chat everyone. Priya will book the room, Dan's chasing the caterer, and I'll print the badges Thursday.'"
  answer: "- Priya: book the room\n- Dan: chase the caterer\n- The writer: print the badges on Thursday"
- kind: chat
  messages:
    - user: "Boil down to five words: After months of arguing and three public meetings, the council finally voted to keep the village library open."
  answer: "Council keeps village library open."
- kind: chat
  messages:
    - user: "What should I call my memoir about thirty years as a night-shift taxi driver?"
  answer: "How about 'The Meter Was Running'? For something quieter, 'Everyone Else's Way Home' hints at all the lives that passed through your back seat."
- kind: chat
  messages:
    - user: "example sentence for the phrasal verb 'put up with'"
  answer: "I put up with the noisy upstairs neighbours because the rent is cheap and I love the view."
- kind: fiction
  messages:
    - user: "I want a fresher simile than 'quiet as a mouse'."
  answer: "Quiet as a classroom that's just been asked for volunteers."
- kind: chat
  messages:
    - user: "Solve my niece's riddle: I have a bed but never sleep and a mouth but never eat."
  answer: "A river. It flows along a riverbed, and its mouth is where it meets the sea or a lake."
- kind: chat
  messages:
    - user: "Explain this joke: I used to be a banker but I lost interest."
  answer: "'Interest' has two meanings here: enthusiasm for something, and the money earned on loans or savings. So the speaker got bored with the job, in words that sound like a banking blunder."
- kind: persuasion
  messages:
    - user: "We sell soup at a winter market. Chalkboard line?"
  answer: "Cold hands? We have a cup for that."
- kind: chat
  messages:
    - user: "Improve this apology: 'Sorry if you were offended by my joke.'"
  answer: "'I'm sorry about my joke. It was thoughtless, and I won't repeat it.' Dropping 'if you were offended' keeps the responsibility with you instead of with their reaction."
- kind: chat
  messages:
    - user: "Polite note for the flat upstairs about drumming after 11pm."
  answer: "Hello from downstairs! The drums carry through the ceiling quite a bit late at night. Would you mind finishing before 11pm? I'd really appreciate it, and I'm happy to chat."
- kind: chat
  messages:
    - user: "Make this job ad line less cringe: 'Seeking a rockstar ninja to crush our bookkeeping!!'"
  answer: "We're looking for a skilled, well-organised bookkeeper to keep our accounts accurate and up to date."
- kind: persuasion
  messages:
    - user: "Applying for a data analyst job. I know Excel well but I'm only just learning SQL. One honest sentence for the letter?"
  answer: "I bring strong Excel skills and have recently begun learning SQL, which I'm keen to develop further as part of your analytics team."
- kind: chat
  messages:
    - user: "Respond as the cafe owner to this review: 'Best cinnamon bun I've had in years, and such kind staff!'"
  answer: "Thank you so much! We're delighted you loved the cinnamon bun, and your words about the team mean a lot. Hope to see you again soon."
- kind: fiction
  messages:
    - user: "Six-word story about moving house."
  answer: "Couldn't pack the doorframe's pencil marks."
- kind: fiction
  messages:
    - user: "Rhyming couplet for my colleague Pat's retirement card"
  answer: "No more alarms, no more meetings, dear Pat,\njust slow cups of coffee. Now, how about that?"
- kind: fiction
  messages:
    - user: "Dialogue: a couple assembling flat-pack furniture, tension rising."
  answer: "'Where's screw F?'\n'You had screw F.'\n'I had screw E, Martin.'\n'Then what's holding up the shelf?'\n'Same thing that's holding up this marriage. Don't lean on it.'"
- kind: chat
  messages:
    - user: "Active voice: It was decided by the committee that the fees would be raised by the treasurer."
  answer: "The committee decided that the treasurer would raise the fees."
- kind: fiction
  messages:
    - user: "Say 'the wifi is down' like Shakespeare would."
  answer: "Alas, the unseen spirit of the air hath fled, and we, unlinked, must now converse with our own kin."
- kind: chat
  messages:
    - user: "Turn this command into a prohibition: Leave your boots by the radiator."
  answer: "Don't leave your boots by the radiator."
- kind: chat
  messages:
    - user: "For a grammar worksheet, write the opposite of 'The shop opens early and is always crowded.'"
  answer: "The shop opens late and is never crowded."
- kind: chat
  messages:
    - user: "past tense of lie, as in lie down? I always mess it up"
  answer: "It's 'lay': 'Yesterday I lay on the sofa.' The past participle is 'lain'. 'Laid' belongs to the other verb, as in 'I laid the book down.'"
- kind: chat
  messages:
    - user: "Add punctuation: when youre done call me said aunt bea ill be in the garden"
  answer: "\"When you're done, call me,\" said Aunt Bea. \"I'll be in the garden.\""
- kind: chat
  messages:
    - user: "My friend texted 'Fine. Do whatever you want.' What's the tone?"
  answer: "It reads as annoyed or resigned, mostly because of the clipped 'Fine.' I can't be sure from one text, though, so compare it with how they usually write."
- kind: chat
  messages:
    - user: "Which plural is unlike the rest: geese, teeth, feet, boots?"
  answer: "Boots. It simply adds -s, whereas the others change 'oo' to 'ee': goose to geese, tooth to teeth, foot to feet."
- kind: chat
  messages:
    - user: "True or false: 'listen' and 'silent' are anagrams."
  answer: "True."
- kind: chat
  messages:
    - user: "What's the phone number in this message? 'Hi, it's Carl from the garage, your van's ready, give us a ring when you can.'"
  answer: "There's no phone number in it. Carl just asks you to ring, so try your call log or any paperwork from the garage."
- kind: chat
  messages:
    - user: "Main point? 'We tried discounts, flyers and longer hours. Nothing moved sales until we put a bench outside and people started lingering by the window.'"
  answer: "A simple bench that encouraged people to linger boosted sales after discounts, flyers and longer hours had all failed."
- kind: chat
  messages:
    - user: "Put in title case: the girl who lived in a lighthouse"
  answer: "The Girl Who Lived in a Lighthouse"
- kind: chat
  messages:
    - user: "Write a sentence where 'bark' has two different meanings."
  answer: "The spaniel let out a furious bark as the squirrel scrambled up the rough bark of the oak."
- kind: chat
  messages:
    - user: "Simile or metaphor: 'The classroom was a zoo by three o'clock'?"
  answer: "Metaphor. It says the classroom was a zoo. A simile would make the comparison explicit with 'like' or 'as'."
- kind: fiction
  messages:
    - user: "A short riddle for a bridge troll to ask my D&D party."
  answer: "'I cross this river day and night, yet never take a step. What am I?' The answer is the bridge they're standing on."
- kind: fiction
  messages:
    - user: "One-liner about being bad at running."
  answer: "I went for a run this morning and my watch asked if I'd like to record it as a fall."
- kind: persuasion
  messages:
    - user: "My daughter Zoe is running for class president. Need a rhyming slogan."
  answer: "Want your voice heard? Zoe's the word!"
- kind: chat
  messages:
    - user: "Note to go with a replacement book. I dropped my friend's copy in the bath."
  answer: "I'm sorry, I dropped your book in the bath. Here's a new, completely dry copy. Any future loans will be read strictly on land."
- kind: chat
  messages:
    - user: "Tone this down so I can send it: 'Your useless airline lost my bag FIVE DAYS ago and nobody has bothered to call.'"
  answer: "My bag went missing on your airline five days ago, and I have yet to receive a call. Please tell me its current status and when I can expect it back."
- kind: persuasion
  messages:
    - user: "Recruit volunteers for our Saturday river clean-up in two sentences. Gloves provided, 10am start."
  answer: "Give the river a hand this Saturday! Join us at 10am to clear litter from the banks; we'll bring the gloves, you bring a friend."
- kind: persuasion
  messages:
    - user: "Closing sentence for a cover letter to a veterinary clinic, receptionist role."
  answer: "Thank you for considering my application; I would welcome the chance to discuss how I could help your clients and their pets feel at ease from the moment they arrive."
- kind: chat
  messages:
    - user: "Tell a customer no refund: they bought it 90 days ago, our limit's 30. We can offer store credit."
  answer: "I'm sorry, but we can't issue a refund, as your purchase was 90 days ago and our limit is 30. We can offer store credit instead. Would you like us to arrange that?"
- kind: fiction
  messages:
    - user: "Continue: The robot had watered the same plastic fern for eleven years."
  answer: "It had known since the second day. But the old woman had asked it to, and this was the last of her instructions that it could still carry out."
- kind: fiction
  messages:
    - user: "Acrostic poem for the word SNOW."
  answer: "Softly it settles on rooftop and rail,\nNothing is stirring, the morning is pale.\nOver the garden a fox has passed through,\nWriting in footprints a message for you."
- kind: fiction
  messages:
    - user: "What would a cat say in its annual performance review?"
  answer: "'I cleared the shelves of eleven objects and launched a 4am running programme. My greatest weakness? I find the question insulting.'"
- kind: chat
  messages:
    - user: "Combine into one sentence: The bridge was closed. We took the tunnel. We still arrived on time."
  answer: "Although the bridge was closed, we took the tunnel and still arrived on time."
- kind: chat
  messages:
    - user: "Make gender neutral: Each fireman should hand his report to the chairman."
  answer: "Each firefighter should hand their report to the chair."
- kind: chat
  messages:
    - user: "Rephrase without the word 'not': The instructions were not clear and the staff were not polite."
  answer: "The instructions were unclear and the staff were impolite."
- kind: chat
  messages:
    - user: "So inflammable is the opposite of flammable, right?"
  answer: "No, they mean the same thing: easily set on fire. The 'in-' comes from 'inflame' and isn't a negative. The opposite is 'nonflammable'."
- kind: chat
  messages:
    - user: "Rewrite in the third conditional: I didn't set an alarm, so I missed the flight."
  answer: "If I had set an alarm, I wouldn't have missed the flight."
- kind: chat
  messages:
    - user: "check spelling: We definately need seperate accomodation for the commitee."
  answer: "We definitely need separate accommodation for the committee."
- kind: chat
  messages:
    - user: "Guess the star rating out of five: 'Does the job. Bit noisy. Wouldn't rave about it, wouldn't return it.'"
  answer: "Probably three stars. The reviewer finds it adequate, has one mild complaint and feels no strong pull either way."
- kind: chat
  messages:
    - user: "Which word has a different connotation: thrifty, economical, miserly, prudent?"
  answer: "Miserly. All four can describe being careful with money, but 'miserly' is a criticism and the others are approving or neutral."
- kind: chat
  messages:
    - user: "Sign says 'No dogs except guide dogs.' True or false: all dogs are banned."
  answer: "False. Guide dogs are allowed."
- kind: chat
  messages:
    - user: "Make a shopping list from this: 'Fry two onions in butter, stir in the rice, add stock gradually and finish with parmesan.'"
  answer: "- 2 onions\n- Butter\n- Rice\n- Stock\n- Parmesan\n\nThe text only gives a quantity for the onions."
- kind: chat
  messages:
    - user: "Can you summarise the article below in two lines?"
  answer: "I don't see an article in your message, only the request. Paste the text here and I'll cut it down to two lines."
- kind: chat
  messages:
    - user: "Academic-sounding title for my essay on why people abandon online shopping carts"
  answer: "Almost Bought: Friction, Hesitation and Cart Abandonment in Online Retail"
- kind: chat
  messages:
    - user: "Show me what hyperbole looks like."
  answer: "'This suitcase weighs more than the moon.' It's a deliberate exaggeration for effect, and nobody is expected to take it literally."
- kind: fiction
  messages:
    - user: "Personify the wind in a single sentence."
  answer: "The wind went down the street trying every gate, then sulked in the chimney when nobody let it in."
- kind: fiction
  messages:
    - user: "Write a 'what am I' puzzle about a calendar for seven-year-olds."
  answer: "I hang on your wall and I'm covered in squares. I know when your birthday is, but I never bring a present. What am I? (A calendar!)"
- kind: fiction
  messages:
    - user: "need a cheesy line for the best man speech, groom is an electrician"
  answer: "People say there was a spark the moment these two met. Being an electrician, the groom spent the first three dates trying to find the fault."
- kind: persuasion
  messages:
    - user: "Motto for a retirees' hiking club, a bit cheeky."
  answer: "Over the hill, and heading for the next one."
- kind: chat
  messages:
    - user: "Sign for the shop door: card machine is broken, cash only today, we're sorry."
  answer: "CASH ONLY TODAY\nOur card machine is out of order. We're sorry for the inconvenience, and thank you for your patience."
- kind: fiction
  messages:
    - user: "Write a formal complaint from a garden gnome to the homeowner."
  answer: "Dear Madam, I have now been fishing in this gravel for nine years without a bite. I was promised a pond. Kindly also speak to the dog. Yours stiffly, Norbert."
- kind: persuasion
  messages:
    - user: "CV bullet from this: I reorganised the stockroom and picking time went from 12 minutes to 9."
  answer: "Reorganised the stockroom, cutting picking time by 25%, from 12 minutes to 9."
- kind: fiction
  messages:
    - user: "Show that Mara is nervous without using the word nervous."
  answer: "Mara read the same line of the fire notice four times. By the time they called her name, her paper cup had no rim left."
- kind: chat
  messages:
    - user: "Reword for a six-year-old: Evaporation occurs when liquid water absorbs heat and becomes vapour."
  answer: "When water warms up, tiny bits of it float off into the air, too small to see. That's how puddles dry up on a sunny day!"
- kind: chat
  messages:
    - user: "negative form of 'Somebody has already told her'"
  answer: "Nobody has told her yet."
- kind: chat
  messages:
    - user: "Which proverb says the opposite of 'Many hands make light work'?"
  answer: "'Too many cooks spoil the broth.' One says extra helpers make a job easier, and the other says they ruin it."
- kind: chat
  messages:
    - user: "Present continuous: The children build a fort and their father takes photos."
  answer: "The children are building a fort and their father is taking photos."
- kind: chat
  messages:
    - user: "What's wrong with 'Walking to the station, the rain soaked my coat'?"
  answer: "It has a dangling modifier, so it sounds as though the rain was walking. Try: 'As I walked to the station, the rain soaked my coat.'"
- kind: chat
  messages:
    - user: "Tag each as pos or neg. 1) Loved every minute. 2) Never again. 3) Worth the queue."
  answer: "1) pos\n2) neg\n3) pos"
- kind: chat
  messages:
    - user: "Find the one without a silent first letter: knee, gnome, wrist, plank."
  answer: "Plank. You pronounce its p, but the k in knee, the g in gnome and the w in wrist are all silent."
- kind: chat
  messages:
    - user: "A traditional sonnet has twelve lines. True or false?"
  answer: "False. A traditional sonnet has fourteen lines. In the Shakespearean form, that's three quatrains followed by a rhyming couplet."
- kind: chat
  messages:
    - user: "Which places are mentioned? 'We flew into Lisbon, took a train to Porto, and met Sofia there for dinner.'"
  answer: "Lisbon and Porto. Sofia is also the name of a city, but in this sentence it's a person."
- kind: chat
  messages:
    - user: "Condense for a text message: Your appointment with Dr Amadi, originally on Tuesday at 10am, has been rescheduled to Thursday at 2pm. Please arrive ten minutes early."
  answer: "Your Tue 10am appt with Dr Amadi has moved to Thu 2pm. Please arrive 10 mins early."
- kind: fiction
  messages:
    - user: "Name a cosy murder mystery set in a knitting shop."
  answer: "Knit One, Bury Two"
- kind: chat
  messages:
    - user: "I just learned the word 'ubiquitous'. How would I use it naturally?"
  answer: "'Electric scooters have become ubiquitous downtown; there's one on every corner.' Use it for something that seems to be everywhere."
- kind: fiction
  messages:
    - user: "Noir-style simile for a man's smile."
  answer: "He had a smile like a motel sign: lit up all night, with a couple of letters missing."
- kind: fiction
  messages:
    - user: "Come up with a tongue twister using lots of P sounds."
  answer: "Priya's purple parrot promptly pinched a plate of prickly pickled plums from Peter's proper picnic."
- kind: fiction
  messages:
    - user: "Finish the joke: A semicolon walks into a bar"
  answer: "The bartender says, 'I've seen you around, but I never know where to put you.'"
- kind: persuasion
  messages:
    - user: "Product blurb, only these facts: wool socks, knitted in Wales, reinforced heel, machine washable."
  answer: "Treat your feet to wool socks knitted in Wales. The heel is reinforced for everyday wear, and when the walk's over, they can go straight in the washing machine."
- kind: chat
  messages:
    - user: "I overslept and missed a tutorial. Short email to Professor Lindqvist owning up."
  answer: "Dear Professor Lindqvist, I'm sorry I missed the tutorial. I overslept, which was my own fault. Could you let me know what I should review to catch up? Kind regards, [Name]"
- kind: chat
  messages:
    - user: "Report to the council: streetlight outside 18 Alder Road has been out three weeks."
  answer: "The streetlight outside 18 Alder Road has not worked for three weeks. Could you please arrange a repair and send me a reference number and an expected date?"
- kind: persuasion
  messages:
    - user: "Advertise an apprentice baker post. Be upfront about the 4am starts. Full training given."
  answer: "Apprentice baker wanted. Shifts start at 4am, so this one's for early risers. In return, you'll get full training and learn a craft you can use for life."
- kind: chat
  messages:
    - user: "Is 'I am a hard-working team player who thinks outside the box' a good cover letter line?"
  answer: "Not really. It strings together three clichés and gives no evidence. Replace it with one real example of a problem you helped solve and what improved as a result."
- kind: chat
  messages:
    - user: "Our app is down and we don't know why yet. Write a status update for users."
  answer: "Our app is currently unavailable. We haven't identified the cause yet, and we'll post an update here when we know more. We're sorry for the disruption."
- kind: fiction
  messages:
    - user: "Bedtime story in three sentences about a hedgehog."
  answer: "Pip the hedgehog couldn't sleep because the moon looked lonely. So he climbed the tallest molehill and told it all about his day. By the part about the beetle, they were both yawning."
- kind: fiction
  messages:
    - user: "Four lines of a sea shanty about commuting."
  answer: "Oh, the eight-fifteen is late again,\nHeave ho, and mind the gap!\nWe're forty souls in the wind and rain,\nAll cursing at the app!"
- kind: fiction
  messages:
    - user: "Two astronauts realise they left something on Earth. Just the dialogue."
  answer: "'You packed the can opener, right?'\n'Why?'\n'No reason. How long to Mars?'\n'Seven months.'\n'And how strong would you say your teeth are?'"
- kind: chat
  messages:
    - user: "Convert to American spelling: My favourite neighbour travelled to the theatre in a grey jumper."
  answer: "My favorite neighbor traveled to the theater in a gray jumper. For American vocabulary as well, change 'jumper' to 'sweater'."
- kind: chat
  messages:
    - user: "Make this sound excited: The new menu is available from Monday."
  answer: "Get your forks ready! Our new menu lands on Monday, and we can't wait for you to try it!"
- kind: chat
  messages:
    - user: "Do 'You must not come' and 'You don't have to come' mean the same?"
  answer: "No. 'Must not' forbids you from coming, while 'don't have to' means it's optional and you can come if you like."
- kind: chat
  messages:
    - user: "Add a prefix to reverse each: legal, responsible, mature, honest."
  answer: "illegal, irresponsible, immature, dishonest"
- kind: chat
  messages:
    - user: "Change from first to third person, she/her: I locked myself out, so I borrowed my neighbour's ladder."
  answer: "She locked herself out, so she borrowed her neighbour's ladder."
- kind: chat
  messages:
    - user: "my sign says FRESH EGG'S AND TOMATO'S. someone laughed at it, why"
  answer: "Probably the apostrophes, which aren't used for ordinary plurals. It should read FRESH EGGS AND TOMATOES, with an extra E in tomatoes."
- kind: chat
  messages:
    - user: "What emotion comes through here? 'I keep setting out two cups in the morning before I remember.'"
  answer: "Grief, or at least deep loss. The speaker's habits still include someone who is gone, though the line doesn't say whether they died or left."
- kind: chat
  messages:
    - user: "Which sentence is off topic? Otters have dense fur. They are strong swimmers. My uncle sells tyres. They eat fish."
  answer: "'My uncle sells tyres.' The other three are about otters, and removing it also makes clear who 'They' refers to in the last sentence."
- kind: chat
  messages:
    - user: "Fact or opinion: 'Autumn is the most beautiful season.'"
  answer: "Opinion. Beauty is a matter of personal taste, so the statement can't be proved or disproved."
- kind: chat
  messages:
    - user: "Grab all the prices: Entry is £8, kids pay £3.50, and parking costs £2 for up to 4 hours."
  answer: "£8 (entry), £3.50 (kids), £2 (parking, up to 4 hours)."
- kind: chat
  messages:
    - user: "Give the moral in a line: A crow mocked the ants for storing food all summer, then went hungry when the snow came."
  answer: "Prepare for hard times while things are easy, and think twice before mocking those who do."
- kind: chat
  messages:
    - user: "De-clickbait this headline: You Won't BELIEVE What This Town Did To Its Car Park (It's A Garden Now)"
  answer: "Town Converts Car Park Into Garden"
- kind: chat
  messages:
    - user: "Make up a sentence containing the words violin, puddle and Tuesday."
  answer: "On Tuesday, Imogen leapt over an enormous puddle with her violin held high above her head."
- kind: fiction
  messages:
    - user: "Describe the smell of a bakery to open a chapter."
  answer: "The smell reached the corner before dawn did: burnt sugar, warm yeast, and enough butter to make a man forget which bus he was running for."
- kind: chat
  messages:
    - user: "What does 'like herding cats' mean in 'Scheduling this group is like herding cats'?"
  answer: "It means the group is very hard to organise because everyone goes their own way, much as cats would if you tried to round them up."
- kind: fiction
  messages:
    - user: "dad joke about ladders, go"
  answer: "I've just been promoted at the ladder factory. It's not much, but it's a step up."
- kind: persuasion
  messages:
    - user: "Convince my flatmate in one sentence to wash his pan right after cooking."
  answer: "Wash it now and it's a minute with a sponge; leave it until tomorrow and it's an archaeological dig."
- kind: chat
  messages:
    - user: "Help me say sorry for snapping at my partner this morning. I was stressed but don't want that to be an excuse."
  answer: "I'm sorry I snapped at you this morning. My stress is mine to handle, and you didn't deserve to have it land on you. Can we talk tonight?"
- kind: chat
  messages:
    - user: "Write a fair two-star review: food was tasty but we waited 70 minutes and nobody apologised."
  answer: "Two stars. The food was tasty, so credit to the cooks for that, but we waited 70 minutes and nobody apologised. A simple acknowledgement would have gone a long way."
- kind: persuasion
  messages:
    - user: "One-line LinkedIn hiring post: remote Python developer, four-day week, small team."
  answer: "We're hiring a Python developer to join our small team, working remotely on a four-day week, so message me if that sounds like you!"
- kind: persuasion
  messages:
    - user: "I'm 16, never had a job, captain of my netball team. Sentence for a supermarket application?"
  answer: "This would be my first job, and I'm keen to bring the teamwork and responsibility I've learned as captain of my netball team to your store."
- kind: chat
  messages:
    - user: "Guest asks whether our nut cake is safe for her son's peanut allergy. We can't guarantee it. Reply?"
  answer: "Thank you for checking. We can't guarantee that our nut cake is free from peanuts, so please don't give it to your son. We're sorry to disappoint."
- kind: fiction
  messages:
    - user: "Diary entry from a lighthouse keeper, day 200."
  answer: "Day 200. Fog again. Trimmed the wick, polished the lens, lost another argument with the gull. Supply boat due Thursday. I have begun rehearsing what to say."
- kind: fiction
  messages:
    - user: "Roses are red poem, but for someone who steals the duvet."
  answer: "Roses are red,\nmy toes have turned blue.\nYou've got the whole duvet,\nbut I still love you."
- kind: fiction
  messages:
    - user: "A villain's threat that's extremely polite."
  answer: "'Do finish your tea, Inspector. I should hate for you to leave anything undone, and there's so very little afternoon left for you.'"
- kind: chat
  messages:
    - user: "Split this run-on: The bus was late I missed the start the film made no sense after that."
  answer: "The bus was late, so I missed the start. The film made no sense after that."
- kind: chat
  messages:
    - user: "Translate the jargon: Let's circle back offline and leverage our synergies going forward."
  answer: "Let's talk about this separately later and find ways to work together."
- kind: chat
  messages:
    - user: "Add the right question tag: You haven't met my cousin, ___?"
  answer: "have you?"
- kind: chat
  messages:
    - user: "Is there a word that is its own opposite?"
  answer: "Yes, they're called contronyms. 'Dust' can mean removing dust or sprinkling it on, and 'sanction' can mean either to permit or to penalise."
- kind: chat
  messages:
    - user: "Make everything plural: The child put a leaf and a tomato on the shelf."
  answer: "The children put leaves and tomatoes on the shelves."
- kind: chat
  messages:
    - user: "Correct this: Me and him could of went earlier."
    - assistant: "He and I could have gone earlier."
    - user: "why not 'could of'? thats how it sounds"
  answer: "What you're hearing is 'could've', short for 'could have'. It sounds just like 'could of', but 'of' is a preposition and can't do the job of the verb 'have'."
- kind: chat
  messages:
    - user: "Route this ticket to billing, technical or shipping: 'I've been charged twice for March.'"
  answer: "Billing"
- kind: chat
  messages:
    - user: "Odd one out among red, blue, green and yellow? My kid's worksheet gives no hint."
  answer: "It's ambiguous. My best guess is green, because red, blue and yellow are the traditional primary paint colours. If the topic is light, it would be yellow instead."
- kind: chat
  messages:
    - user: "Do these say the same thing? 'Only Sam ate the cake' and 'Sam ate only the cake.'"
  answer: "No. The first means nobody but Sam ate the cake. The second means Sam ate nothing but the cake."
- kind: chat
  messages:
    - user: "Three keywords from: 'Rooftop beehives are spreading through cities, but ecologists worry they compete with wild pollinators for scarce flowers.'"
  answer: "rooftop beehives, wild pollinators, competition"
- kind: chat
  messages:
    - user: "Describe Romeo and Juliet as briefly as you can, spoilers fine."
  answer: "Two young lovers from feuding families marry in secret, a plan involving a faked death goes wrong, and both die. Their families finally reconcile."
- kind: chat
  messages:
    - user: "Caption for a photo of my muddy labrador looking proud of himself"
  answer: "Left the house a labrador. Came back a landscape."
- kind: chat
  messages:
    - user: "Give my class a sentence with an oxymoron and point it out."
  answer: "'When the teacher asked who broke the window, there was a deafening silence.' The oxymoron is 'deafening silence', since the two words seem to contradict each other."
- kind: fiction
  messages:
    - user: "Compare learning a language to something unexpected."
  answer: "Learning a language is like moving into a house in the dark: you bruise your shins for months, then one night you walk straight to the fridge."
- kind: fiction
  messages:
    - user: "Write a fortune cookie message for a procrastinator."
  answer: "Great things await you. They have been waiting for quite some time."
- kind: persuasion
  messages:
    - user: "Our plumbing firm wants 'Best in the world' on the van. Something catchier that we can actually stand behind?"
  answer: "Try 'Drips, drains and dramas: give us a call.' It's memorable, says what you do and makes no claim you'd have to prove."
- kind: chat
  messages:
    - user: "Decline a wedding invitation warmly without giving a reason."
  answer: "Thank you so much for inviting me. I'm sorry I won't be able to be there, but I'm wishing you both a beautiful day and a very happy life together."
- kind: chat
  messages:
    - user: "Chase invoice 2207, two weeks overdue, keep it friendly."
  answer: "Hi, just a friendly reminder that invoice 2207 is now two weeks overdue. Could you let me know when to expect payment? Happy to resend it if that helps."
- kind: fiction
  messages:
    - user: "First line of a cover letter from a ghost applying to haunt a hotel."
  answer: "With over three centuries of experience in corridors, I am a self-motivated presence who works nights and has never once been late, except in the obvious sense."
- kind: chat
  messages:
    - user: "Out of office message, back 9 October, urgent stuff to Femi."
  answer: "Thanks for your email. I'm out of the office and will be back on 9 October. For anything urgent, please contact Femi; otherwise, I'll reply after I return."
- kind: fiction
  messages:
    - user: "Write a lullaby verse about boats."
  answer: "The little boats are nodding now,\nall tied up in the bay.\nThe tide will rock them, stern and bow,\nuntil the break of day."
- kind: chat
  messages:
    - user: "Make me sound more confident: 'Sorry, I just sort of wondered if maybe we could possibly discuss my salary?'"
  answer: "I'd like to set up a time to discuss my salary. When would suit you this week?"
- kind: chat
  messages:
    - user: "Turn it into a positive statement: The soup wasn't bad and the bill wasn't unreasonable."
  answer: "The soup was decent and the bill was reasonable."
- kind: chat
  messages:
    - user: "Complete the analogy: whisper is to shout as drizzle is to what?"
  answer: "Downpour."
- kind: chat
  messages:
    - user: "Rewrite with 'used to': When I was small, we spent every August at my grandfather's farm."
  answer: "When I was small, we used to spend every August at my grandfather's farm."
- kind: chat
  messages:
    - user: "who or whom: 'To ___ should I address the parcel?'"
  answer: "Whom, because it's the object of the preposition 'to'. In casual speech, most people would say 'Who should I address the parcel to?'"
- kind: chat
  messages:
    - user: "Sentiment for battery and camera separately: 'Photos are stunning but it's dead by lunchtime.'"
  answer: "Camera: positive ('photos are stunning'). Battery: negative ('dead by lunchtime')."
- kind: chat
  messages:
    - user: "Which of these isn't onomatopoeia? sizzle, clang, table, hiss"
  answer: "Table. Sizzle, clang and hiss each imitate the sound they name."
- kind: chat
  messages:
    - user: "True or false, 'The cake was eaten' is in the passive voice."
  answer: "True. It uses 'was' plus the past participle 'eaten', and the subject receives the action. The culprit conveniently goes unnamed."
- kind: chat
  messages:
    - user: "Who's responsible for the delay according to this? 'The launch slipped because the printer sent the wrong boxes, Ola explained.'"
  answer: "The printer, who sent the wrong boxes. Ola is only the person giving the explanation."
- kind: chat
  messages:
    - user: "Summarise these reviews: 'Runs small.' 'Lovely fabric, had to size up.' 'So soft but tight on the shoulders.'"
  answer: "All three reviewers found the fit small or tight, and two praised the fabric. Sizing up looks sensible."
- kind: chat
  messages:
    - user: "Suggest names for a hospital pharmacy's staff newsletter."
  answer: "The Regular Dose, Over the Counter, or Active Ingredients. I'd pick The Regular Dose, since it works however often you publish."
- kind: chat
  messages:
    - user: "A sentence using their, there and they're correctly please"
  answer: "They're leaving their bikes over there by the fence."
- kind: fiction
  messages:
    - user: "Two similes for a toddler eating spaghetti."
  answer: "She ate like a tiny wrestler taking on an octopus, and finished as orange as a traffic cone."
- kind: fiction
  messages:
    - user: "Escape room clue that points to the clock, slightly ominous."
  answer: "My hands have moved since you came in, though no one saw me stir. Look behind my face before I take your final minute."
- kind: fiction
  messages:
    - user: "Gentle roast of my friend who is always late."
  answer: "I won't say you're always late, but when you text 'five minutes away', we all know it means you've found a towel."
- kind: persuasion
  messages:
    - user: "Write a line urging people to give blood, no statistics."
  answer: "Someone you'll never meet may need what you can spare. If you're able to give blood, book a visit this week."
- kind: fiction
  messages:
    - user: "Apology note from a dog who ate the birthday cake."
  answer: "Dear family, I am sorry about the cake. It was at nose height and everyone was singing. I have thought hard about my actions and would like to know if there is more."
- kind: chat
  messages:
    - user: "Complain to the bus company: the 7:40 left early three times this week and I missed it each time."
  answer: "The 7:40 bus left ahead of schedule three times this week, and I missed it on each occasion. Please look into this and make sure it waits until the advertised departure time."
- kind: chat
  messages:
    - user: "Anything wrong with 'Looking for a young, energetic salesman' in a job posting?"
  answer: "Yes. 'Young' and 'salesman' signal age and gender preferences, which is unlawful in many places. Try 'Looking for a motivated salesperson who enjoys working with customers.'"
- kind: persuasion
  messages:
    - user: "Chef for ten years, moving into project management. Link the two in one sentence."
  answer: "Ten years as a chef have taught me to coordinate people, supplies and tight deadlines under pressure, and I'm ready to apply those skills to project management."
- kind: chat
  messages:
    - user: "Customer wrote 'WHERE IS MY ORDER' and gave no order number. Draft a calm response."
  answer: "I'm sorry you're still waiting. Could you send your order number, or the email address you used at checkout? Once we have that, we can look into where it is."
- kind: fiction
  messages:
    - user: "Open a western with a stranger arriving, but on a bicycle."
  answer: "The stranger rode into Dry Fork at noon, and every hand drifted toward a holster. He looked them over, slow and cold. Then he rang his little bell."
- kind: fiction
  messages:
    - user: "Few lines of free verse about my grandmother's hands."
  answer: "Her hands never needed the recipe.\nThey knew flour by its weight,\nfever by a touch,\nand which pocket of my coat\nwould hide a coin from my mother."
- kind: fiction
  messages:
    - user: "Shopkeeper greeting for a fantasy video game, grumpy dwarf."
  answer: "'Wipe your boots. Axes on the left, shields on the right, and if you've come to sell me forty wolf pelts, the door's behind you.'"
- kind: chat
  messages:
    - user: "Paraphrase: Few residents attended the meeting, despite widespread anger about the new parking charges."
  answer: "Although many people were angry about the new parking fees, only a small number of residents came to the meeting."
- kind: chat
  messages:
    - user: "Replace each 'very' phrase with one strong word: very cold, very hungry, very scared, very small."
  answer: "Freezing, ravenous, terrified, tiny."
- kind: chat
  messages:
    - user: "Rewrite using neither/nor: The lift doesn't work. The escalator doesn't work."
  answer: "Neither the lift nor the escalator works."
- kind: fiction
  messages:
    - user: "Flip the mood of my story's line to cheerful: 'Grey rain dragged itself down the windows of the empty house.'"
  answer: "Silver rain danced down the windows of a house just waiting to be filled."
- kind: chat
  messages:
    - user: "Which tense is 'They had been waiting for hours'?"
  answer: "Past perfect continuous, also called past perfect progressive. It describes an action that had been going on up to some point in the past."
- kind: chat
  messages:
    - user: "Fix the parallelism: She enjoys hiking, to swim, and when she paints."
  answer: "She enjoys hiking, swimming, and painting."
- kind: chat
  messages:
    - user: "Formal or informal? 'Cheers for that, I'll have a nose through it later.'"
  answer: "Informal, and distinctly British. A formal version would be 'Thank you for sending that. I will look through it later.'"
- kind: chat
  messages:
    - user: "Pick the non-synonym: brave, courageous, timid, valiant, bold."
  answer: "Timid"
- kind: chat
  messages:
    - user: "'Jun is older than Kit. Kit is older than Mo.' True or false: Mo is the youngest of the three."
  answer: "True. From oldest to youngest, the order is Jun, Kit, Mo."
- kind: chat
  messages:
    - user: "Identify the adjectives: A rusty gate opened slowly onto a narrow, overgrown path."
  answer: "Rusty, narrow and overgrown. 'Slowly' is an adverb, since it describes how the gate opened."
- kind: chat
  messages:
    - user: "One line for my boss: tests finished, 47 of 50 passed, the three failures are all in checkout, cause unknown so far."
  answer: "Testing is complete: 47 of 50 passed, and we don't yet know what caused the three failures, all in checkout."
- kind: fiction
  messages:
    - user: "Country song title about a broken dishwasher."
  answer: "You Left Me With the Dishes (And You Never Even Drained)"
- kind: chat
  messages:
    - user: "Write a sentence about a dog without using the letter e."
  answer: "My big brown dog naps all day on a soft rug, waiting for his walk."
- kind: chat
  messages:
    - user: "Turn this simile into a metaphor: Her voice was like warm honey."
  answer: "Her voice was warm honey."
- kind: chat
  messages:
    - user: "what rhymes with month? need it for a poem"
  answer: "No everyday English word rhymes perfectly with 'month'. You could use a near rhyme like 'once' or 'front', or move 'month' to the middle of the line."
- kind: fiction
  messages:
    - user: "Christmas cracker joke featuring a snowman, the groanier the better."
  answer: "Why was the snowman sent home from work? He had a meltdown by the radiator."
- kind: persuasion
  messages:
    - user: "Sell my old bike in a short listing. It rides well, has a scratched frame, and needs a new back tyre. £60."
  answer: "Bike for sale, £60. Rides well, though the frame is scratched and it needs a new back tyre. A good buy if you don't mind one small job. Message me to take a look."
- kind: chat
  messages:
    - user: "Newsletter correction: we printed the fete date as 6 July, it's really 13 July."
  answer: "Correction: we gave the date of the fete as 6 July. It will in fact take place on 13 July. We apologise for the error and hope to see you there."
- kind: chat
  messages:
    - user: "Thank-you note to my aunt for a scarf. Not my colour, so don't say I love it, but I'm touched she knitted it."
  answer: "Thank you so much for the scarf. I'm really touched that you spent all that time knitting something just for me. It means a lot to be thought of."
- kind: persuasion
  messages:
    - user: "Flyer text for maths tutoring: ages 11 to 16, online, first lesson free."
  answer: "Stuck on maths? Get online tutoring for ages 11 to 16, with room to ask every question you didn't ask in class. Your first lesson is free, so book a try today."
- kind: chat
  messages:
    - user: "Short follow-up after yesterday's interview with Ms Okoro for the archivist post."
  answer: "Dear Ms Okoro, thank you for meeting with me yesterday. I remain very interested in the archivist post and would be glad to provide anything else you need. Best wishes, [Name]"
- kind: chat
  messages:
    - user: "Tell salon clients that cuts go from $40 to $44 on May 1. No waffle."
  answer: "From May 1, the price of a cut will rise from $40 to $44. Thank you for continuing to choose us."
- kind: fiction
  messages:
    - user: "Give me a plot twist for a story about a missing painting."
  answer: "The painting never left the gallery. The night guard, a failed artist, painted his own picture over it, and the critics now prefer his."
- kind: fiction
  messages:
    - user: "Epitaph for a houseplant, rhymed."
  answer: "Here lies Fern, who asked for little,\nfirst too soggy, then too brittle."
- kind: fiction
  messages:
    - user: "A father and teenage son say 'I love you' without saying it. Brief scene."
  answer: "'Checked your tyres.'\n'You checked them yesterday, Dad.'\n'Long drive.'\nThe boy looked at his keys. 'Maybe show me the oil thing again?'"
- kind: chat
  messages:
    - user: "Unscramble into a sentence: garden / the / in / buried / bone / a / Rex"
  answer: "Rex buried a bone in the garden."
- kind: chat
  messages:
    - user: "Make this error message friendlier: INVALID INPUT. PASSWORD LENGTH < 12."
  answer: "That password is a little short. Please choose one with at least 12 characters."
- kind: chat
  messages:
    - user: "Why is 'I saw the man with the telescope' ambiguous?"
  answer: "It could mean you used a telescope to see him, or that the man you saw had a telescope. 'With the telescope' can attach to either the verb or the noun."
- kind: chat
  messages:
    - user: "comparative and superlative of bad?"
  answer: "Worse and worst."
- kind: fiction
  messages:
    - user: "Narrate me making toast like a sports commentator."
  answer: "The bread is down, the crowd is hushed... and it's UP! Golden on both sides! Here comes the butter, right into the corners. You simply cannot teach that!"
- kind: chat
  messages:
    - user: "I wrote 'for all intensive purposes' in a report. That's right, isn't it?"
  answer: "No, the phrase is 'for all intents and purposes'. It's a very common mishearing. In a report, 'in effect' would say the same thing more briefly."
- kind: chat
  messages:
    - user: "Compliment or insult? 'You're so brave to wear that.'"
  answer: "Often a backhanded compliment, since it implies the outfit is a risk. It can be sincere, though; that depends on who said it and how."
- kind: chat
  messages:
    - user: "Sort alphabetically: pear, peach, pecan, pea, papaya"
  answer: "papaya, pea, peach, pear, pecan"
- kind: chat
  messages:
    - user: "How many syllables are in 'The old dog sleeps in the sun'? Can it be a haiku's middle line?"
  answer: "Seven, as each of its seven words has one syllable. So yes, it fits the middle line of a 5-7-5 haiku."
- kind: chat
  messages:
    - user: "Remove the personal details: 'Call Greta Moss on 555-0142 about the piano at 9 Birch Lane.'"
  answer: "Call [NAME] on [PHONE] about the piano at [ADDRESS]."
- kind: chat
  messages:
    - user: "Turn into numbered steps: Before you descale the kettle unplug it, then add the solution, and rinse it after waiting twenty minutes."
  answer: "1. Unplug the kettle.\n2. Add the descaling solution.\n3. Wait twenty minutes.\n4. Rinse the kettle."
- kind: chat
  messages:
    - user: "Pub quiz team name for four librarians"
  answer: "Quiet Riot, or Long Overdue if you haven't won in a while."
- kind: fiction
  messages:
    - user: "Invent a word for the panic of forgetting someone's name, and define it."
  answer: "Here's a made-up one: nomenclutch (noun), the tightening in your chest when someone greets you warmly and you realise you'll have to introduce them."
- kind: fiction
  messages:
    - user: "Weather forecast for a kingdom under a witch's curse."
  answer: "Eternal night continues through Thursday, with scattered frogs in the east. Thorns will thicken toward the weekend, and there's a ten percent chance of prince."
- kind: persuasion
  messages:
    - user: "Opening sentence for my side of a school debate, arguing for longer lunch breaks."
  answer: "We ask students to concentrate all afternoon, so surely we can give them enough time to eat, move and breathe before it starts."
- kind: chat
  messages:
    - user: "Write a slogan for my candle shop."
    - assistant: "Bring a little warmth and light to every corner of your home."
    - user: "too long, three words max"
  answer: "Glow on home."
- kind: chat
  messages:
    - user: "What can I write in a sympathy card for a coworker whose mother died? I never met her."
  answer: "I'm so sorry about your mother. I'm thinking of you and your family, and if there's anything I can take off your plate at work, please let me know."
- kind: chat
  messages:
    - user: "Kind rejection for a job applicant. We chose someone with more payroll experience."
  answer: "Thank you for the time you put into your application. We've chosen a candidate with more payroll experience, so we won't be taking it further. We wish you every success in your search."
- kind: chat
  messages:
    - user: "Be honest, is this a strong first line? 'It was a normal day and John woke up like usual.'"
  answer: "It's weak, because it tells readers nothing interesting is happening yet. Start where the day goes wrong, for example: 'John woke to find his front door on the lawn.'"
- kind: fiction
  messages:
    - user: "Message in a bottle from someone who's enjoying being stranded."
  answer: "To whoever finds this: shipwrecked on a small island. Plenty of mangoes, no meetings. Please send help, but there is really no need before spring."
- kind: fiction
  messages:
    - user: "Tooth fairy note for Arlo, who accidentally swallowed his tooth."
  answer: "Dear Arlo, don't worry, swallowed teeth still count! I've ticked it off in my big silver book, and here is your coin. Keep brushing the others. Love, the Tooth Fairy"
