# Model-written.
- kind: chat
  messages:
    - user: "Make this sound less annoyed: I've asked three times now for the floor plan and still have nothing."
  answer: "I'm following up on the floor plan, as I haven't received it yet. Could you let me know when to expect it?"
- kind: chat
  messages:
    - user: "whats 17.5% of 640"
  answer: "112"
- kind: chat
  messages:
    - user: "Label the sentiment as positive, negative or mixed.\n\nThe noodles were superb but we sat for fifty minutes next to a leaking air conditioner."
  answer: "Mixed"
- kind: chat
  messages:
    - user: "Translate into French: The lift is out of order, please use the stairs."
  answer: "L'ascenseur est en panne, veuillez prendre l'escalier."
- kind: chat
  messages:
    - user: "Come up with a slogan for a mobile bike repair van."
  answer: "You break down. We roll up."
- kind: chat
  messages:
    - user: "SQL to find emails that appear more than once in the subscribers table"
  answer: |-
    ```sql
    SELECT email, COUNT(*) AS copies
    FROM subscribers
    GROUP BY email
    HAVING COUNT(*) > 1;
    ```
- kind: chat
  messages:
    - user: "Use the word \"threadbare\" in a sentence."
  answer: "He wore the threadbare cardigan every winter because his sister had knitted it."
- kind: chat
  messages:
    - user: "Summarise in one sentence:\nThe parish council met on Monday to discuss the footbridge. Engineers found rot in four of its six supports. Repairs would cost nearly as much as a replacement, so members voted 7-2 to build a new one next spring."
  answer: "The council voted to replace the rotting footbridge next spring, since repairing it would cost almost as much."
- kind: chat
  messages:
    - user: "Give me five things to do with stale bread."
  answer: "1. Croutons\n2. French toast\n3. Panzanella\n4. Bread and butter pudding\n5. Breadcrumbs for the freezer"
- kind: chat
  messages:
    - user: "Fix the grammar.\nInput: Neither of the printers are working and nobody have called the technician."
  answer: "Neither of the printers is working, and nobody has called the technician."
- kind: chat
  messages:
    - user: "Why does metal feel colder than wood in the same room?"
  answer: "They're at the same temperature, but metal conducts heat away from your hand much faster. Your skin senses that rapid cooling and reads it as cold."
- kind: chat
  messages:
    - user: "Tabs or spaces? pick one"
  answer: "Spaces, because they look the same everywhere. If the project already uses tabs, though, follow the project."
- kind: chat
  messages:
    - user: "Write a tweet announcing that our library is open until 9pm on Thursdays from now on."
  answer: "One more chapter? Go on, then. We're now open until 9pm every Thursday 📚 #LoveYourLibrary"
- kind: chat
  messages:
    - user: "Which doesn't belong: oboe, clarinet, cello, bassoon"
  answer: "Cello. It's a string instrument and the others are woodwinds."
- kind: chat
  messages:
    - user: "python one-liner to flatten a list of lists"
  answer: "`flat = [item for row in rows for item in row]`"
- kind: chat
  messages:
    - user: "A recipe for 4 uses 300 g of rice. How much for 7 people?"
  answer: "525 g, at 75 g per person."
  reasoning: "300 over 4 is 75 each. Seven portions makes 525."
- kind: chat
  messages:
    - user: "Change to passive voice: The night crew repainted the crossing."
  answer: "The crossing was repainted by the night crew."
- kind: chat
  messages:
    - system: "You route support tickets. Reply with one of: billing, shipping, technical, other."
    - user: "App closes itself whenever I tap the camera icon. Pixel 7."
  answer: "technical"
- kind: chat
  messages:
    - user: "Write a short email asking my landlord to look at a dripping kitchen tap. I'm home Wed and Fri afternoons."
  answer: "Subject: Dripping kitchen tap\n\nHi [Name],\n\nThe kitchen tap is dripping. Could you arrange for someone to take a look? I'm home on Wednesday and Friday afternoons.\n\nThanks,\n[Your name]"
- kind: chat
  messages:
    - user: "Name ideas for a ginger cat who is not very bright"
  answer: "Biscuit, Noodle, Cheeto, Dial-Up, Marmaduke, or, for the irony, Professor."
- kind: chat
  messages:
    - user: "Compare a latte and a flat white."
  answer: "Both are espresso with steamed milk. A flat white is smaller, with a thin layer of microfoam, so it tastes more strongly of coffee. A latte has more milk and a bit more foam."
- kind: chat
  messages:
    - user: "Sort ascending: 41, -3, 0.5, 17, -12, 8"
  answer: "-12, -3, 0.5, 8, 17, 41"
- kind: chat
  messages:
    - user: "Turn my notes into a review. kettle, 4 stars, boils fast, quiet, lid is stiff, had it 3 months"
  answer: "★★★★☆ After three months I'm happy with this kettle. It boils quickly and makes very little noise. The stiff lid is the one thing keeping it from five stars."
- kind: chat
  messages:
    - user: "how do you say 'can we have the bill please' in spanish"
  answer: "¿Nos trae la cuenta, por favor?"
- kind: chat
  messages:
    - user: "Extract the dates from the text.\n\nSubmissions open on 3 March and close on 28 April. Winners will be told by 16 June."
  answer: "3 March, 28 April, 16 June"
- kind: chat
  messages:
    - user: "Shorten: Due to the fact that it was raining, we made the decision to postpone the event until a later date."
  answer: "We postponed the event because of rain."
- kind: chat
  messages:
    - user: "Is 221 prime?"
  answer: "No. 221 = 13 × 17."
  reasoning: "Not divisible by 2, 3, 5, 7 or 11. 13 times 17 is 221, so it's composite."
- kind: chat
  messages:
    - user: "Explain a cache to my grandmother."
  answer: "It's like keeping the tea bags next to the kettle instead of in the cellar. The computer keeps things it uses often close at hand, so it doesn't have to go and fetch them each time."
- kind: chat
  messages:
    - user: "Write a classified ad: oak dining table, seats 6, one water ring on top, £90, collection only."
  answer: "For sale: oak dining table with room for six. One water ring on the top, and ready for plenty more Sunday lunches. £90, collection only. Message to arrange a viewing."
- kind: chat
  messages:
    - user: "Three synonyms for stubborn"
  answer: "Obstinate, headstrong, unyielding."
- kind: chat
  messages:
    - user: "undo my last git commit but keep the changes"
  answer: "Run `git reset --soft HEAD~1`. The commit is removed and its changes stay staged."
- kind: chat
  messages:
    - user: "Identify the figure of speech: The old stairs complained under every step."
  answer: "Personification."
- kind: chat
  messages:
    - user: "Convert 68°F to Celsius."
  answer: "20°C"
- kind: chat
  messages:
    - user: "Give this article a headline.\nVolunteers pulled 2 tonnes of rubbish out of the canal over the weekend, including 31 shopping trolleys and a piano."
  answer: "Piano and 31 Trolleys Hauled From Canal in Weekend Clean-Up"
- kind: chat
  messages:
    - user: "Is it worth learning to touch type at 45?"
  answer: "I think so, if you type most days. Expect to be slower for a few weeks, which is irritating, but afterwards you can keep your eyes on the screen and your mind on the sentence."
- kind: chat
  messages:
    - user: "Write a JavaScript function that clamps a number between a min and max."
  answer: |-
    ```js
    function clamp(value, min, max) {
      return Math.min(Math.max(value, min), max);
    }
    ```
- kind: chat
  messages:
    - user: "List the countries that border Portugal."
  answer: "Only Spain."
  reasoning: "They ask for a list, but there's just one land neighbour."
- kind: chat
  messages:
    - user: "Rewrite for a formal report: the new scanners are kinda rubbish and keep jamming"
  answer: "The new scanners have performed poorly and are prone to frequent jams."
- kind: chat
  messages:
    - user: "Train leaves at 09:47 and gets in at 13:12. How long is the trip?"
  answer: "3 hours 25 minutes."
  reasoning: "09:47 to 12:47 is three hours, then 25 more minutes to 13:12."
- kind: chat
  messages:
    - user: "Fact or opinion? \"Autumn is the nicest season for walking.\""
  answer: "Opinion"
- kind: chat
  messages:
    - user: "brainstorm rainy day stuff for a 4 year old, no screens"
  answer: "- Blanket fort\n- Masking-tape roads on the floor\n- Washing toy animals in a tub\n- Play dough bakery\n- Sock-matching race\n- Wellies on and out into the puddles"
- kind: chat
  messages:
    - user: "Translate to English: Ich habe meinen Regenschirm im Zug vergessen."
  answer: "I left my umbrella on the train."
- kind: chat
  messages:
    - user: "Add punctuation and capitals.\nwhen you get to leeds ring me said nadia and ill put the dinner on"
  answer: "\"When you get to Leeds, ring me,\" said Nadia, \"and I'll put the dinner on.\""
- kind: chat
  messages:
    - user: "Excel: add up column C only where column A says Paid"
  answer: '`=SUMIF(A:A,"Paid",C:C)`'
- kind: chat
  messages:
    - user: "What's the difference between weather and climate?"
  answer: "Weather is what the atmosphere is doing over hours or days. Climate is the typical pattern in a place over a long period, conventionally 30 years."
- kind: chat
  messages:
    - user: "Out of office message, back 12 August, urgent stuff goes to the front desk."
  answer: "Thanks for your email. I'm out of the office and will reply after I return on 12 August. For anything urgent, please contact the front desk."
- kind: chat
  messages:
    - user: "Find the median: 12, 7, 22, 9, 15, 30"
  answer: "The median is 13.5, halfway between the two middle values, 12 and 15."
  reasoning: "Sorted: 7, 9, 12, 15, 22, 30. Even count, so average the middle pair."
- kind: chat
  messages:
    - user: "Write a sentence using \"affect\" and \"effect\" correctly."
  answer: "The drought will affect the harvest, and the effect on prices could last all year."
- kind: chat
  messages:
    - user: "Put into JSON: blue canvas backpack, 22 litres, in stock"
  answer: '{"item": "backpack", "colour": "blue", "material": "canvas", "capacity_litres": 22, "in_stock": true}'
- kind: chat
  messages:
    - user: "I need a tagline for a bakery that opens at 5am."
  answer: "We rise before you do."
- kind: chat
  messages:
    - user: "tl;dr pls\n\nHi all, owing to resurfacing the north car park will be shut Tue-Thu. Permit holders can use the leisure centre overflow at no charge provided the permit is displayed. Bike racks are unaffected."
  answer: "North car park is closed Tuesday to Thursday. Park free in the leisure centre overflow with your permit showing."
- kind: chat
  messages:
    - user: "Group these into mammals, birds and reptiles: gecko, bat, penguin, dolphin, tortoise, emu"
  answer: "Mammals: bat, dolphin\nBirds: penguin, emu\nReptiles: gecko, tortoise"
- kind: chat
  messages:
    - user: "Solve 5x - 8 = 2x + 19"
  answer: "Subtract 2x and add 8 on both sides to get 3x = 27, so x = 9."
- kind: chat
  messages:
    - user: "What does HTTP 429 mean"
  answer: "Too Many Requests: you've hit a rate limit. Wait before retrying, and check whether the response has a `Retry-After` header."
- kind: chat
  messages:
    - user: "Write a thank-you text to the neighbour who watered my tomatoes."
    - assistant: "Dear neighbour, please accept my sincere thanks for tending my tomatoes while I was away."
    - user: "lol way too stiff"
  answer: "Thanks so much for keeping the tomatoes alive! I owe you one 🍅"
- kind: chat
  messages:
    - user: "Put this in the past tense: She swims to the buoy, catches her breath and begins again."
  answer: "She swam to the buoy, caught her breath and began again."
- kind: chat
  messages:
    - user: "Regex for exactly five digits"
  answer: "`^[0-9]{5}$`"
- kind: chat
  messages:
    - user: "Suggest a few icebreaker questions that aren't cringe."
  answer: "What was your first job? What's the best thing you've eaten this month? What could you give a ten-minute talk on with no preparation?"
- kind: chat
  messages:
    - user: "What language is this? Kiitos paljon avustasi."
  answer: "Finnish. It means \"Thank you very much for your help.\""
- kind: chat
  messages:
    - user: "Describe the taste of a mango to someone who has never had one."
  answer: "Imagine a very ripe peach with some pineapple brightness and a faint hint of pine. It's sweet, floral and silky, and the juice runs down your wrist."
- kind: chat
  messages:
    - user: "Which is the better buy, 750 ml for $3.60 or 1.2 L for $5.40?"
  answer: "The 1.2 L bottle: $4.50 a litre against $4.80."
  reasoning: "3.60/0.75 = 4.80 per litre. 5.40/1.2 = 4.50. The larger is cheaper."
- kind: chat
  messages:
    - user: "Combine into one sentence: The museum is small. It has a fine collection of clocks. It is free."
  answer: "Though small, the museum is free and has a fine collection of clocks."
- kind: chat
  messages:
    - user: "center a div"
  answer: |-
    Put this on its parent, which needs some height for vertical centring to show:

    ```css
    .parent {
      display: grid;
      place-items: center;
    }
    ```
- kind: chat
  messages:
    - user: "Write 1987 in Roman numerals."
  answer: "MCMLXXXVII"
  reasoning: "M, then CM for 900, LXXX for 80, VII for 7."
- kind: chat
  messages:
    - user: "Instagram caption for a photo of my first, very wonky, pottery bowl"
  answer: "Round was only ever a suggestion. Bowl no. 1 🥣"
- kind: chat
  messages:
    - user: "Name the main theme of Frankenstein."
  answer: "A creator's responsibility for what he makes. Victor's ambition gives the creature life, and his abandonment of it sets the tragedy in motion."
- kind: chat
  messages:
    - user: "Correct the spelling: We definately need seperate accomodation."
  answer: "We definitely need separate accommodation."
- kind: chat
  messages:
    - system: "You are a kitchen helper. Keep answers brief."
    - user: "no buttermilk. what now"
  answer: "Stir a tablespoon of lemon juice or white vinegar into a cup of milk and let it stand for five to ten minutes."
- kind: chat
  messages:
    - user: "Complete the analogy. Bee is to hive as rabbit is to ___"
  answer: "warren"
- kind: chat
  messages:
    - user: "Write a query returning the 3 most expensive products (Postgres). Columns: name, price."
  answer: "SELECT name, price FROM products ORDER BY price DESC NULLS LAST LIMIT 3;"
- kind: chat
  messages:
    - user: "Make this resume bullet stronger without adding anything: was responsible for training 12 new cashiers and did the weekly rota"
  answer: "Trained 12 new cashiers and managed the weekly staff rota."
  reasoning: "Stronger verbs, same facts. No invented results."
- kind: chat
  messages:
    - user: "Explain what an idiom is and give one."
  answer: "An idiom is a phrase whose meaning can't be worked out from its individual words. \"Under the weather\", for example, means feeling ill."
- kind: chat
  messages:
    - user: "How many seconds are there in a day?"
  answer: "86,400."
- kind: chat
  messages:
    - user: "Do you think homework should be banned in primary school?"
  answer: "I'd cut it back rather than ban it. The evidence for academic benefit at that age is weak, but reading at home and a little practice with number facts seem worth keeping."
- kind: chat
  messages:
    - user: "Pull out the adjectives: A thin, nervous waiter carried the enormous cake across the wet floor."
  answer: "thin, nervous, enormous, wet"
- kind: chat
  messages:
    - user: "Write a 15 second radio ad for Hollin's Car Wash. $8 wash, free vacuum, on Mill Road."
  answer: "Has someone written \"clean me\" on your car? Take the hint! At Hollin's Car Wash it's just eight dollars, and the vacuum's free. Hollin's, on Mill Road. Drive in dusty, drive out shining."
- kind: chat
  messages:
    - user: "Translate to Italian: My brother lives near the sea."
  answer: "Mio fratello abita vicino al mare."
- kind: chat
  messages:
    - user: "What comes next? 3, 6, 11, 18, 27"
  answer: "38. The gaps are 3, 5, 7 and 9, so the next is 11."
- kind: chat
  messages:
    - user: "Give me a packing list for a day hike."
  answer: "Water, lunch and snacks, a waterproof, a warm layer, map and compass, charged phone, small first aid kit, sun cream, hat, head torch and a whistle."
- kind: chat
  messages:
    - user: "Why does this fail?\n\nage = input('Age: ')\nprint(age + 1)"
  answer: "`input()` returns a string, and Python can't add an integer to a string. Use `age = int(input('Age: '))`."
  reasoning: "Python 3 input gives str, so str + int raises TypeError. Convert it first."
- kind: chat
  messages:
    - user: "Rewrite so a 7 year old understands: Evaporation is the transition of a liquid into the gaseous phase."
  answer: "Evaporation is when something wet, like a puddle, turns into an invisible gas and floats off into the air."
- kind: chat
  messages:
    - user: "Classify the news topic: \"Late penalty sends underdogs into cup semi-final\""
  answer: "Sport"
- kind: chat
  messages:
    - user: "A polite way to turn down a wedding invitation, two sentences max"
  answer: "Thank you so much for inviting me; I'm sorry that I won't be there. Wishing you both a wonderful day and a very happy marriage."
- kind: chat
  messages:
    - user: "Area of a circle with radius 6 cm?"
  answer: "36π, or about 113.1 cm²."
- kind: chat
  messages:
    - user: "List the noble gases"
  answer: "Helium, neon, argon, krypton, xenon and radon. Synthetic oganesson sits in the same group."
- kind: chat
  messages:
    - user: "Turn the statement into a question: The ferry runs on Sundays."
  answer: "Does the ferry run on Sundays?"
- kind: chat
  messages:
    - user: "cron for 6:30 every weekday morning"
  answer: "`30 6 * * 1-5`"
- kind: chat
  messages:
    - user: "Paperback vs e-reader for a long trip?"
  answer: "I'd take the e-reader. It holds a shelf of books, most have a light, and a charge can last weeks. The paperback wins only if you're worried about theft or like swapping books at hostels."
- kind: chat
  messages:
    - user: "Generate keywords for this abstract: We measured how street trees alter summer pavement temperatures in three cities using satellite thermal imagery."
  answer: "street trees; urban heat; pavement temperature; thermal remote sensing; urban cooling"
- kind: chat
  messages:
    - user: "Write a metaphor for a crowded inbox."
  answer: "My inbox is a sink that fills with dishes whenever I turn my back."
- kind: chat
  messages:
    - user: "Plural of crisis, cactus and sheep"
  answer: "Crises, cacti (or cactuses), sheep."
- kind: chat
  messages:
    - user: "Write a sign for the office fridge, it gets emptied Fridays at 4."
  answer: "FRIDGE CLEAR-OUT: FRIDAYS AT 4PM\nIf you love it, take it home."
- kind: chat
  messages:
    - user: "Read and answer. \"The ferry carries 40 cars in summer but only 25 in winter, when the upper deck is shut.\" Why does it carry fewer cars in winter?"
  answer: "Because the upper deck is closed."
- kind: chat
  messages:
    - user: "binary 101101 to decimal"
  answer: "45"
  reasoning: "32 + 8 + 4 + 1."
- kind: chat
  messages:
    - user: "Suggest a title for my essay about growing up above my parents' laundrette."
  answer: "\"Other People's Socks\""
- kind: chat
  messages:
    - user: "Explain opportunity cost in two sentences."
  answer: "Opportunity cost is the value of the best alternative you give up when you make a choice. If you skip a paid shift to go to a free concert, the concert cost you that shift's wages."
- kind: chat
  messages:
    - user: "Make it gender neutral: Every salesman should hand his badge to the chairman."
  answer: "All salespeople should hand their badges to the chair."
- kind: chat
  messages:
    - user: "bash: find files over 100MB under the current folder"
  answer: "`find . -type f -size +100M`"
- kind: chat
  messages:
    - user: "Split a $186 bill between 5 with a 20% tip"
  answer: "With the tip it's $223.20, so $44.64 each."
  reasoning: "186 x 1.2 = 223.2, and a fifth of that is 44.64."
- kind: chat
  messages:
    - user: "What's the tone of this message? \"Oh wonderful, another meeting that could have been an email.\""
  answer: "Sarcastic and weary."
- kind: chat
  messages:
    - user: "Write a product description for a beeswax candle. Unscented, cotton wick, 30 hr burn."
  answer: "Slow the evening down with the golden glow of beeswax. With a cotton wick and no added fragrance, this candle gives 30 hours of soft light that won't compete with dinner."
- kind: chat
  messages:
    - user: "Traduce al inglés: Llevo tres años trabajando aquí."
  answer: "I've been working here for three years."
- kind: chat
  messages:
    - user: "Put in chronological order: moon landing, French Revolution, Gutenberg's press, First World War"
  answer: "Gutenberg's press (around 1440), French Revolution (1789), First World War (1914), Moon landing (1969)."
- kind: chat
  messages:
    - user: "Give me a mnemonic for the order of the planets."
  answer: "My Very Elderly Mule Just Sat Upon Nettles."
- kind: chat
  messages:
    - user: "How do I get candle wax out of a tablecloth"
  answer: "Let it harden and scrape off what you can. Sandwich the spot between sheets of plain paper and press with a warm iron, changing the paper as it absorbs the wax. Then wash as usual."
- kind: chat
  messages:
    - user: "Remove the duplicates: pear, fig, plum, fig, pear, lime"
  answer: "pear, fig, plum, lime"
- kind: chat
  messages:
    - user: "Write a commit message. I changed the upload timeout from 30s to 120s because big videos were failing."
  answer: "Raise the upload timeout to 120 seconds\n\nLarge videos were failing under the 30-second limit."
- kind: chat
  messages:
    - user: "Who or whom: ___ did you invite?"
  answer: "\"Whom\", strictly, since it's the object. In everyday speech \"who\" is fine."
- kind: chat
  messages:
    - user: "Pub quiz team names for a bunch of dentists"
  answer: "The Wisdom Teeth, Plaque Sabbath, Floss Leaders, Brace Yourselves, The Molar Majority."
- kind: chat
  messages:
    - user: "Probability of rolling a total of 7 with two dice?"
  answer: "1/6. Six of the 36 possible outcomes add up to 7."
- kind: chat
  messages:
    - user: "Summarize Romeo and Juliet in under 25 words."
  answer: "Two teenagers from feuding families marry in secret. A message goes astray, both take their own lives, and the grieving families make peace."
- kind: chat
  messages:
    - user: "Rust function that returns true if a number is even"
  answer: |-
    ```rust
    fn is_even(n: i64) -> bool {
        n % 2 == 0
    }
    ```
- kind: chat
  messages:
    - user: "Is this sentence simple, compound or complex? Although the shop was shut, we looked in the window."
  answer: "Complex."
- kind: chat
  messages:
    - user: "Help me write a 2 star hotel review. great location, but the shower was cold both days and reception never called back"
  answer: "The location is great, and that's what the two stars are for. The shower ran cold on both days of my stay, and reception never returned my call. Disappointing."
  reasoning: "Use only the three things they told me, and keep the credit for the location."
- kind: chat
  messages:
    - user: "opposite of scarce"
  answer: "Abundant."
- kind: chat
  messages:
    - user: "Compare TCP and UDP briefly."
  answer: "TCP sets up a connection and delivers data in order, resending anything lost. UDP sends individual packets without those guarantees, which avoids waiting and suits calls, games and DNS lookups."
- kind: chat
  messages:
    - user: "Rewrite in first person: Tomas locked the door and wondered whether he had left his keys inside."
  answer: "I locked the door and wondered whether I had left my keys inside."
- kind: chat
  messages:
    - user: "my wall is 4.2m by 2.5m and the paint covers 12 sq m a litre. how much for two coats"
  answer: "You need 1.75 litres for 21 m² in total, so buy at least 2."
  reasoning: "Area 10.5, doubled is 21, divided by 12 is 1.75. Round up for buying."
- kind: chat
  messages:
    - user: "Write a birthday message for a coworker I barely know."
  answer: "Happy birthday! Hope you have a great day and a brilliant year ahead."
- kind: chat
  messages:
    - user: "What does 'mise en place' mean?"
  answer: "It's French for \"putting in place\": having all your ingredients measured, chopped and ready before you start cooking."
- kind: chat
  messages:
    - user: "Make a table from this: Mon 14 orders, Tue 9 orders, Wed 21 orders"
  answer: "| Day | Orders |\n|---|---|\n| Mon | 14 |\n| Tue | 9 |\n| Wed | 21 |"
- kind: chat
  messages:
    - user: "Edit for parallel structure: The job involves answering phones, to file reports, and you greet visitors."
  answer: "The job involves answering phones, filing reports and greeting visitors."
- kind: chat
  messages:
    - user: "customers who have never placed an order. tables customers(id, name), orders(id, customer_id)"
  answer: |-
    ```sql
    SELECT c.id, c.name
    FROM customers c
    WHERE NOT EXISTS (
      SELECT 1 FROM orders o WHERE o.customer_id = c.id
    );
    ```
  reasoning: "An anti-join. NOT EXISTS avoids the NULL trap that NOT IN has."
- kind: chat
  messages:
    - user: "Does pineapple belong on pizza"
  answer: "I'd say it earns its place. Sweet and sharp works against salty ham and cheese, especially with a bit of chilli."
- kind: chat
  messages:
    - user: "Write an example sentence in the third conditional."
  answer: "If we had left ten minutes earlier, we would have caught the last bus."
- kind: chat
  messages:
    - user: "Simplify 84/126"
  answer: "2/3"
- kind: chat
  messages:
    - user: "Write a push notification for a plant care app."
  answer: "Your fern would like a word. The word is \"water\". 🌿"
- kind: chat
  messages:
    - user: "How do you say good morning in Japanese, politely?"
  answer: "おはようございます (ohayō gozaimasu)."
- kind: chat
  messages:
    - user: "List the action items.\n\nMeeting notes: Budget looks OK. Ines to book the venue by Friday. Long chat about lanyards, no decision. Kofi will send the speaker list."
  answer: "- Ines: book the venue by Friday\n- Kofi: send the speaker list"
- kind: chat
  messages:
    - user: "Why do onions make you cry?"
  answer: "Cutting breaks the onion's cells, letting enzymes turn sulfur compounds into an irritating vapour. When it reaches your eyes, they make tears to wash it away."
- kind: chat
  messages:
    - user: "Change to American spelling: My neighbour travelled to the theatre in a grey jumper."
  answer: "My neighbor traveled to the theater in a gray jumper. (An American would also say \"sweater\".)"
- kind: chat
  messages:
    - user: "time complexity of binary search?"
  answer: "O(log n)"
- kind: chat
  messages:
    - user: "Suggest a gift under £20 for someone who loves gardening."
  answer: "A good pair of snips and a packet of unusual seeds, such as cucamelons."
- kind: chat
  messages:
    - user: "Does the second sentence follow from the first? 1) All the shops on the street were closed. 2) The street's bakery was open."
  answer: "No, it contradicts it."
- kind: chat
  messages:
    - user: "Draft a Slack message: deploy is delayed to 3pm as the migration is still running"
  answer: "Heads up, the deploy is moving to 3pm because the migration is still running. I'll post here when it's done."
- kind: chat
  messages:
    - user: "Differentiate x^3 + 4x^2 - 7"
  answer: "3x² + 8x"
- kind: chat
  messages:
    - user: "Make this more vivid: The dog ran across the field."
  answer: "The collie tore across the frosted field, ears flat, flinging mud from all four paws."
- kind: chat
  messages:
    - user: "Give one pro and one con of open-plan offices."
  answer: "Pro: it's easy to ask a colleague a quick question. Con: it's just as easy for everyone to ask you one."
- kind: chat
  messages:
    - user: "Write HTML for a required email field with a label."
  answer: |-
    <label for="email">Email</label>
    <input id="email" name="email" type="email" required>
- kind: chat
  messages:
    - user: "words that rhyme with 'light'"
  answer: "night, kite, bright, height, polite, ignite, overnight"
- kind: chat
  messages:
    - user: "If today is Wednesday what day is it in 45 days"
  answer: "Saturday."
  reasoning: "45 mod 7 is 3. Wednesday plus three is Saturday."
- kind: chat
  messages:
    - user: "Create a campaign slogan to get people to pick up after their dogs."
  answer: "Your dog did his business. Now mind yours. Bag it and bin it."
- kind: chat
  messages:
    - user: "Paraphrase: Regular maintenance extends the working life of machinery."
  answer: "Machines last longer when they are serviced routinely."
- kind: chat
  messages:
    - system: "You are a patient tutor for adult learners of English."
    - user: "teacher what is difference borrow and lend?"
  answer: "Borrow means take for a short time. Lend means give for a short time. I borrow a pen FROM you. You lend a pen TO me. Can you try one with \"book\"?"
- kind: chat
  messages:
    - user: "Tag each as physical or chemical change: ice melting, iron rusting, glass breaking, toast burning"
  answer: "Ice melting: physical. Iron rusting: chemical. Glass breaking: physical. Toast burning: chemical."
- kind: chat
  messages:
    - user: "Give me a subject line for a newsletter about autumn soups."
  answer: "Ladle season is here"
- kind: chat
  messages:
    - user: "10 km in miles"
  answer: "About 6.2 miles."
- kind: chat
  messages:
    - user: "Explain recursion without code."
  answer: "To find your place in a queue, ask the person ahead for theirs and add one. They do the same, until the question reaches the person at the front, who says \"first\". That's recursion: a smaller version of the same problem, plus a stopping point."
- kind: chat
  messages:
    - user: "Write alt text for a photo. It shows a red tractor in a snowy field at sunrise, with crows on the fence."
  answer: "A red tractor in a snowy field at sunrise, with crows perched along a fence."
- kind: chat
  messages:
    - user: "Convert to snake_case: totalItemCount, userID, isReadyToShip"
  answer: "total_item_count, user_id, is_ready_to_ship"
- kind: chat
  messages:
    - user: "Recommend a classic novel that's short."
    - assistant: "Try Of Mice and Men by John Steinbeck. You can read it in an evening."
    - user: "did it at school, wrecked me. something funny?"
  answer: "Three Men in a Boat by Jerome K. Jerome. Three hypochondriacs and a dog go up the Thames and struggle with a tin of pineapple."
- kind: chat
  messages:
    - user: "Name the logical fallacy: We shouldn't listen to her parking proposal, she can't even dress properly."
  answer: "Ad hominem."
- kind: chat
  messages:
    - user: "Balance: H2 + O2 -> H2O"
  answer: "2H₂ + O₂ → 2H₂O"
- kind: chat
  messages:
    - user: "Write a LinkedIn post, short, no humblebragging. I passed my electrician's exam on the second try."
  answer: "I've passed my electrician's exam. It took two attempts, and I'm glad I went back. Looking forward to getting to work."
- kind: chat
  messages:
    - user: "Translate into Portuguese: Where is the nearest pharmacy?"
  answer: "Onde fica a farmácia mais próxima?"
- kind: chat
  messages:
    - user: "What would you ask at the end of a job interview? Give me 3."
  answer: "1. What would a good first six months look like?\n2. What do people find hardest about this role?\n3. How does the team handle disagreements about priorities?"
- kind: chat
  messages:
    - user: "Count the words: The quick meeting ran two hours over."
  answer: "7"
- kind: chat
  messages:
    - user: "pandas drop rows where price is missing"
  answer: "`df = df.dropna(subset=['price'])`"
- kind: chat
  messages:
    - user: "Replace the cliché: At the end of the day, we need to think outside the box."
  answer: "Ultimately, we need a fresh approach."
- kind: chat
  messages:
    - user: "How are alligators different from crocodiles?"
  answer: "Alligators have broad U-shaped snouts, are darker and mostly keep to fresh water. Crocodiles usually have narrower V-shaped snouts, show their lower teeth with the mouth closed, and many tolerate salt water."
- kind: chat
  messages:
    - user: "Sales went from 240 units to 312. Percent increase?"
  answer: "30%"
  reasoning: "The rise is 72, and 72/240 = 0.3."
- kind: chat
  messages:
    - user: "Write a friendlier error message than \"ERR_FILE_SIZE limit 10MB\""
  answer: "That file is too large. Please choose one that's 10 MB or smaller."
- kind: chat
  messages:
    - user: "Brainstorm fundraisers for a school band."
  answer: "A pay-to-request concert, a sponsored 12-hour playathon, singing telegrams, a quiz night with a live music round, or busking outside the supermarket (with permission)."
- kind: chat
  messages:
    - user: "Guess the rating out of 5: \"Zip broke on day two. Seller ignored me. Avoid.\""
  answer: "1"
- kind: chat
  messages:
    - user: "Write a topic sentence for a paragraph on why bees matter."
  answer: "Bees do far more than make honey: they pollinate many of the fruits, nuts and vegetables we eat every day."
- kind: chat
  messages:
    - user: "how to exit vim"
  answer: "Press Esc, then type `:wq` and Enter to save and quit, or `:q!` to quit without saving."
- kind: chat
  messages:
    - user: "Turn into reported speech: \"I will call you tomorrow,\" the plumber said to me."
  answer: "The plumber said that he would call me the next day."
- kind: chat
  messages:
    - user: "what notes are in a D major chord"
  answer: "D, F♯ and A."
- kind: chat
  messages:
    - user: "Which opening is better? A: \"In this essay I will discuss lighthouses.\" B: \"For forty years, someone climbed these stairs every night.\""
  answer: "B. It gives the reader a picture and a question, whereas A just announces the subject."
  reasoning: "B is clearly stronger. Pick it and give the reason in a line."
- kind: chat
  messages:
    - user: "Email to cancel my gym membership, number 44817, ask for written confirmation"
  answer: "Hello,\n\nPlease cancel my membership (no. 44817) at the earliest date my contract allows. I'd be grateful for written confirmation of the end date and any final payment.\n\nKind regards,\n[Name]"
- kind: chat
  messages:
    - user: "Hypotenuse of a right triangle with legs 9 and 12."
  answer: "15"
- kind: chat
  messages:
    - user: "Define 'ephemeral' and use it."
  answer: "Lasting only a short time. \"The chalk drawings were ephemeral, gone with the first shower.\""
- kind: chat
  messages:
    - user: "Write a Go function to sum a slice of ints."
  answer: |-
    ```go
    func Sum(xs []int) int {
        total := 0
        for _, x := range xs {
            total += x
        }
        return total
    }
    ```
- kind: chat
  messages:
    - user: "Sum up the feedback in a line: 'too cold in the hall' / 'great speakers, freezing room' / 'loved the talks' / 'bring a coat!'"
  answer: "People enjoyed the talks but found the room too cold."
- kind: chat
  messages:
    - user: "hashtags for a post about my allotment pumpkins"
  answer: "#AllotmentLife #GrowYourOwn #PumpkinSeason #Homegrown #AutumnHarvest"
- kind: chat
  messages:
    - user: "Find the named entities and their types: Marie Curie moved from Warsaw to Paris in 1891."
  answer: "Marie Curie (person), Warsaw (place), Paris (place), 1891 (date)"
- kind: chat
  messages:
    - user: "Give me a user story for password reset."
  answer: "As a user who has forgotten my password, I want to receive a reset link by email so that I can get back into my account without contacting support."
- kind: chat
  messages:
    - user: "Three painters take 8 days to do a building. How long for four at the same pace?"
  answer: "Six days. The job is 24 painter-days, shared among four."
  reasoning: "Inverse proportion: 3 x 8 = 24, 24 / 4 = 6."
- kind: chat
  messages:
    - user: "Write a menu description for tomato soup with basil oil and a cheese toastie."
  answer: "A warming bowl of tomato soup, swirled with basil oil and served with a golden cheese toastie for dunking."
- kind: chat
  messages:
    - user: "its or it's: The company changed ___ logo."
  answer: "its"
- kind: chat
  messages:
    - user: "Why are there seasons? one or two lines"
  answer: "Earth's axis is tilted about 23.4°, so each hemisphere gets longer days and more direct sunlight for part of the orbit, and less for the rest."
- kind: chat
  messages:
    - user: "Write an UPDATE that marks invoices overdue if due_date has passed and status is 'open'."
  answer: "UPDATE invoices SET status = 'overdue' WHERE status = 'open' AND due_date < CURRENT_DATE;"
- kind: chat
  messages:
    - user: "Rephrase positively: You can't check in before 3pm."
  answer: "You're welcome to check in any time from 3pm."
- kind: chat
  messages:
    - user: "i have eggs, spinach, half an onion and some feta. dinner?"
  answer: "Frittata. Soften the onion, wilt the spinach, pour in the beaten eggs, crumble the feta on top and finish it under the grill."
- kind: chat
  messages:
    - user: "Translate to Dutch: Thank you for the lovely evening."
  answer: "Bedankt voor de gezellige avond."
- kind: chat
  messages:
    - user: "Write one multiple choice question about the water cycle."
  answer: "Which process turns water vapour into cloud droplets?\nA) Evaporation\nB) Condensation\nC) Runoff\nD) Infiltration\n\nAnswer: B"
- kind: chat
  messages:
    - user: "Round 7.8462 to two decimal places"
  answer: "7.85"
- kind: chat
  messages:
    - user: "Write a flyer blurb for my dog walking. weekdays, £12 an hour, max 3 dogs at once, insured"
  answer: "Stuck at work while your dog stares at the door? I offer weekday walks with no more than three dogs at a time, so yours gets proper attention. Insured, £12 an hour. Get in touch to say hello!"
- kind: chat
  messages:
    - user: "Finish the sentence: The best thing about a power cut is"
  answer: "finding out how many stars were up there all along."
- kind: chat
  messages:
    - user: "thanks, that sorted it"
  answer: "Glad it's working!"
- kind: chat
  messages:
    - user: "How do I start running if I've never exercised?"
  answer: |-
    The best way to start is to alternate running and walking, and to go slower than you think you should.

    ## A simple first month
    Go out three times a week, with a rest day in between. Begin each session with a five-minute walk.

    - **Week 1:** Run 1 minute, walk 2. Repeat 7 times.
    - **Week 2:** Run 90 seconds, walk 2 minutes. Repeat 6 times.
    - **Week 3:** Run 2 minutes, walk 2. Repeat 6 times.
    - **Week 4:** Run 3 minutes, walk 2. Repeat 5 times.

    ## Tips
    1. **Use the talk test.** If you can't speak a sentence, slow down.
    2. **Wear comfortable shoes.** They don't need to be expensive.
    3. **Repeat a week** whenever it felt hard.

    ## When to stop
    Mild muscle soreness is normal. Sharp pain, chest discomfort or dizziness is not, so stop and get it checked. If you have a heart condition, speak to your doctor before you begin.
- kind: chat
  messages:
    - user: "Compare PostgreSQL and SQLite for a small web app."
  answer: |-
    Both are reliable, free and well documented. The main difference is that SQLite is a library working on a file, while PostgreSQL is a separate server.

    ## At a glance
    | | SQLite | PostgreSQL |
    |---|---|---|
    | Setup | Almost none | Install or rent a server |
    | Writes | One writer at a time | Many at once |
    | Access control | File permissions | Roles and grants |
    | Typing | Flexible by default | Strict |

    ## Choose SQLite if
    - The app runs on one machine with a persistent disk
    - Traffic is mostly reads
    - You want as little to maintain as possible

    ## Choose PostgreSQL if
    - Several app servers share the data
    - You expect heavy concurrent writing
    - You need extensions such as PostGIS

    For a small app on a single server, I'd begin with SQLite in WAL mode and set up backups on day one.
  reasoning: "The deciding factors are concurrency and whether there is more than one host. A table and then a recommendation."
- kind: chat
  messages:
    - user: "Explain photosynthesis for my biology revision."
  answer: |-
    # Photosynthesis

    Photosynthesis is how plants, algae and some bacteria use light energy to make sugar.

    **Overall equation:** 6CO₂ + 6H₂O → C₆H₁₂O₆ + 6O₂

    ## Stage 1: Light-dependent reactions
    - Take place in the **thylakoid membranes** of the chloroplast
    - Chlorophyll absorbs mainly red and blue light
    - Water is split, releasing oxygen
    - The energy is captured in ATP and NADPH

    ## Stage 2: The Calvin cycle
    - Takes place in the **stroma**
    - The enzyme rubisco attaches CO₂ to a five-carbon molecule, RuBP
    - ATP and NADPH convert the product into three-carbon sugars
    - Most of these are used to regenerate RuBP

    ## Limiting factors
    1. Light intensity
    2. Carbon dioxide concentration
    3. Temperature

    **Exam tip:** The oxygen released comes from the water, not from the carbon dioxide. Also remember that plants respire all the time, including during the day.
- kind: chat
  messages:
    - user: "plan me 2 days in Rome, first visit"
  answer: |-
    Two days is enough for the big sights if you group them by area.

    ### Day 1: Ancient Rome and the centre
    - **Morning:** The Colosseum, followed by the Roman Forum and Palatine Hill. One ticket normally covers all three.
    - **Lunch:** Monti, a short walk away.
    - **Afternoon:** The Pantheon and Piazza Navona.
    - **Evening:** The Trevi Fountain after dark, with gelato.

    ### Day 2: The Vatican and Trastevere
    - **Morning:** Vatican Museums and the Sistine Chapel. Allow three hours.
    - **Afternoon:** St Peter's Basilica, then past Castel Sant'Angelo to the river.
    - **Evening:** Dinner in Trastevere. Try cacio e pepe or amatriciana.

    ### Practical notes
    1. Book the Colosseum and Vatican Museums well ahead on their official sites.
    2. The Vatican Museums close on most Sundays, so swap the days if needed.
    3. Cover your shoulders and knees for churches.
    4. Carry a bottle, as the street drinking fountains are free.
  reasoning: "Group by area to limit walking. Leave out prices, which change, and mention booking and the Sunday closure."
- kind: chat
  messages:
    - user: "What caused the First World War?"
  answer: |-
    Historians usually separate the long-term tensions from the crisis that set them off.

    ## Long-term causes
    - **Alliances:** Europe had divided into two blocs, with France, Russia and Britain facing Germany and Austria-Hungary.
    - **Militarism:** Arms races and rigid mobilisation plans rewarded whoever moved first.
    - **Imperial rivalry:** Disputes such as the Moroccan crises deepened mistrust.
    - **Nationalism:** Serbian ambitions threatened multi-ethnic Austria-Hungary.

    ## The July Crisis of 1914
    1. **28 June:** Archduke Franz Ferdinand is assassinated in Sarajevo.
    2. **23 July:** Austria-Hungary, with German backing, gives Serbia an ultimatum.
    3. **28 July:** It declares war, and Russia soon mobilises.
    4. **1–3 August:** Germany declares war on Russia, then France.
    5. **4 August:** Germany invades Belgium, and Britain enters the war.

    ## The debate
    Responsibility is still disputed. Fritz Fischer stressed German ambitions, while Christopher Clark emphasises miscalculation across all the major powers.
- kind: chat
  messages:
    - user: "My wifi is slow in the back bedroom. What can I do?"
  answer: |-
    Start by running a speed test beside the router and another in the bedroom. If both are slow, the problem is probably your connection or the router itself. If only the bedroom is slow, it's coverage.

    ## Free fixes
    1. **Move the router** somewhere central, high up and out in the open.
    2. **Keep it away from obstacles** such as mirrors, fish tanks and the microwave.
    3. **Try the 2.4 GHz band.** It's slower than 5 GHz but gets through walls better.
    4. **Change channel** if you have lots of neighbouring networks.

    ## Paid fixes
    - **Extender:** Cheap, but often reduces speed. Put it halfway, not in the bedroom.
    - **Powerline adapters:** Results depend heavily on your wiring.
    - **Mesh system:** The easiest whole-home solution.
    - **Ethernet to an access point:** The most reliable, if you can run a cable.

    How far is the room from the router, and what are the walls made of?
- kind: chat
  messages:
    - user: "Give me a recipe for red lentil dal."
  answer: |-
    # Red Lentil Dal
    Serves 4 and takes about 35 minutes.

    ## Ingredients
    - 250 g red lentils
    - 900 ml water
    - 1 tsp turmeric
    - 2 tbsp oil or ghee
    - 1 tsp cumin seeds
    - 1 onion, finely chopped
    - 3 garlic cloves and a thumb of ginger, grated
    - 2 tomatoes, chopped
    - Salt, chilli flakes and half a lemon

    ## Method
    1. Rinse the lentils until the water is mostly clear.
    2. Simmer them with the water and turmeric for 20 minutes, skimming off any foam.
    3. Meanwhile, heat the oil and sizzle the cumin for 30 seconds. Add the onion and cook until golden.
    4. Add the garlic, ginger, chilli and tomatoes, and cook for five minutes more.
    5. Stir this into the lentils, then season with salt and lemon.

    It thickens as it stands, so add a splash of water when reheating.
- kind: chat
  messages:
    - user: "Explain Python decorators with an example"
  answer: |-
    A decorator is a function that takes another function and returns a replacement, usually one that adds some behaviour around the original.

    ## Example: timing a call
    ```python
    import functools
    import time

    def timed(func):
        @functools.wraps(func)
        def wrapper(*args, **kwargs):
            start = time.perf_counter()
            result = func(*args, **kwargs)
            print(f"{func.__name__}: {time.perf_counter() - start:.3f}s")
            return result
        return wrapper

    @timed
    def total(n):
        return sum(range(n))
    ```

    ## What's happening
    1. `@timed` is shorthand for `total = timed(total)`.
    2. Calling `total(1000)` now runs `wrapper`.
    3. `wrapper` calls the original, prints the time and passes the result back.
    4. `functools.wraps` preserves the original name and docstring.

    ## Common uses
    - Caching, with `functools.lru_cache`
    - Registering routes in web frameworks
    - Logging, retries and permission checks

    A frequent mistake is forgetting `return result`, which makes the decorated function return `None`.
- kind: chat
  messages:
    - user: "How should I prepare for a job interview next week?"
  answer: |-
    A week is plenty. Here's how I'd spread the work.

    ## Early in the week: research
    - Reread the job description and pick out the five main requirements.
    - Learn what the organisation does, who it serves and what has changed recently.

    ## Midweek: prepare your examples
    Write down five or six real experiences using **STAR**:
    - **Situation:** the context, briefly
    - **Task:** what you had to achieve
    - **Action:** what you personally did
    - **Result:** what happened and what you learned

    Include one success, one disagreement and one mistake.

    ## Two days before: practise aloud
    1. "Tell me about yourself."
    2. "Why do you want this role?"
    3. "Describe a difficult problem you solved."

    ## The day before
    Check your route or test your camera, choose your clothes, and note two questions to ask them. On the day, it's fine to pause and think before answering.
- kind: chat
  messages:
    - user: "pros and cons of electric cars"
  answer: |-
    ## Advantages
    - **Lower running costs**, especially if you charge at home overnight
    - **Less maintenance**, with no oil changes and less brake wear
    - **No exhaust emissions**, and lower lifetime carbon emissions on most electricity grids
    - **Quiet, quick driving**, thanks to instant torque

    ## Disadvantages
    - **Purchase price** is often higher for new models
    - **Charging takes longer** than refuelling, typically 20 to 40 minutes at a rapid charger
    - **Public charging** can be costly and patchy
    - **Range drops** in cold weather, at high speed and when towing
    - **Battery production** has real mining and energy impacts

    ## Who they suit
    The biggest question is where you'll plug in. With a driveway and a predictable commute, an electric car is usually convenient and cheap to run. If you park on the street and often drive long distances, check local chargers and their prices first.
- kind: chat
  messages:
    - user: "Why are the leaves on my pothos going yellow"
  answer: |-
    The most common cause is too much water, but the pattern will help you narrow it down.

    ### Likely causes
    1. **Overwatering:** Several soft yellow leaves, with soil that stays damp for many days.
    2. **Underwatering:** Curling leaves, crisp edges and a very light pot.
    3. **Light:** Harsh sun bleaches leaves, while deep shade makes the plant shed them.
    4. **Pests:** Look underneath for webbing or white fluff.
    5. **Age:** An occasional old leaf near the base is normal.

    ### What to do
    - Push a finger into the soil and water only when the top few centimetres are dry.
    - Make sure the pot drains, and empty the saucer.
    - If the soil smells sour, trim any brown, mushy roots and repot.
    - Move it to bright, indirect light.

    The yellow leaves won't turn green again, so snip them off and judge progress by the new growth.
- kind: chat
  messages:
    - user: "Create an agenda for a 60 minute project kickoff for our website redesign."
  answer: |-
    # Website Redesign: Kickoff Agenda

    **Goal:** Agree on scope, owners and the first milestone.

    ## 1. Introductions (5 min)
    - Names and roles on the project

    ## 2. Why we're doing this (10 min)
    - Problems with the current site
    - How we will measure success

    ## 3. Scope (15 min)
    - Pages and features needed for launch
    - What is explicitly left out
    - Content to keep, rewrite or retire

    ## 4. Timeline and roles (15 min)
    - Key dates and dependencies
    - Who gives final approval on design and copy

    ## 5. Risks (10 min)
    - Holidays, competing projects and budget
    - Redirects and search rankings

    ## 6. Next steps (5 min)
    - Confirm actions, owners and due dates
    - Schedule the weekly check-in

    Send this out two days ahead, and ask everyone to bring one site they admire.
- kind: chat
  messages:
    - user: "How does HTTPS actually keep things secure?"
  answer: |-
    HTTPS is ordinary HTTP sent through an encrypted channel called TLS.

    ## What it provides
    - **Confidentiality:** People on the network can't read the content.
    - **Integrity:** Any tampering is detected.
    - **Authentication:** You're connected to a server authorised for that domain.

    ## The handshake, simplified
    1. Your browser sends the ciphers it supports and its half of a key exchange.
    2. The server replies with its own half, and both compute the same secret without transmitting it.
    3. The server presents a certificate and signs the handshake with its private key.
    4. The browser checks that the certificate matches the domain and traces back to a trusted authority.
    5. Both sides then encrypt their traffic with fast symmetric keys.

    ## What it doesn't do
    Observers can usually still see which site you're visiting and how much data moves. The padlock also says nothing about whether the site's owner is trustworthy.
  reasoning: "Describe the TLS 1.3 flow, since that's the usual one now, and mention the limits."
- kind: chat
  messages:
    - user: "I have exams in a month and rereading notes isn't working. Better study methods?"
  answer: |-
    Rereading makes material feel familiar without making it easy to recall. These methods have better evidence behind them.

    ## What works
    1. **Retrieval practice:** Close the book, write down what you remember, then check.
    2. **Spacing:** Return to a topic after a day, a few days and a week.
    3. **Interleaving:** Mix problem types so that you practise choosing the method.
    4. **Explaining:** Teach the idea aloud and notice where you get stuck.

    ## A four-week plan
    - **Week 1:** List every topic and test yourself to find the weak ones.
    - **Week 2:** Work on those, with short daily reviews of the rest.
    - **Week 3:** Do past papers and keep a log of mistakes.
    - **Week 4:** Sit timed papers and revisit the log.

    It will feel harder than rereading, which is expected. Protect your sleep too, because that's when much of the learning is consolidated.
- kind: chat
  messages:
    - user: "What are the main themes in The Great Gatsby?"
  answer: |-
    ## 1. The American Dream
    Gatsby rises from a poor farming family to enormous wealth, yet it never wins him the life he imagined. The green light on Daisy's dock stands for a goal that is always just out of reach.

    ## 2. Class
    The geography maps the social order:
    - **East Egg:** inherited wealth
    - **West Egg:** new money
    - **The valley of ashes:** the workers left behind

    ## 3. The pull of the past
    Gatsby wants Daisy to erase five years and say she never loved Tom. His refusal to accept time's passing is both his charm and his ruin.

    ## 4. Carelessness
    Tom and Daisy retreat into their money while Myrtle, George and Gatsby end up dead. Hundreds attend the parties, but almost nobody comes to the funeral.

    For an essay, try following one symbol through the novel and showing how its meaning changes.
- kind: chat
  messages:
    - user: "Moving flat in 4 weeks, make me a checklist"
  answer: |-
    # Moving Checklist

    ## Four weeks before
    - [ ] Confirm dates and check that you've given notice
    - [ ] Get removal quotes or book a van
    - [ ] Arrange broadband at the new address
    - [ ] Sell or donate what you don't want

    ## Two weeks before
    - [ ] Pack books and out-of-season clothes
    - [ ] Label boxes by room
    - [ ] Tell your bank, employer, doctor and insurers
    - [ ] Set up mail redirection

    ## The final week
    - [ ] Defrost the freezer
    - [ ] Sort out parking at both ends
    - [ ] Pack an essentials box with chargers, medicines, bedding and the kettle

    ## Moving day
    - [ ] Photograph the meters and every room in both flats
    - [ ] Check all the cupboards once more
    - [ ] Return the keys

    Make the bed first when you arrive. You'll be grateful at midnight.
- kind: chat
  messages:
    - user: "explain aperture shutter speed and ISO"
  answer: |-
    These three settings control how bright a photo is, and each has a side effect.

    ### Aperture
    The size of the opening in the lens.
    - **Low f-number (f/1.8):** more light and a blurred background
    - **High f-number (f/11):** less light and more of the scene in focus

    ### Shutter speed
    How long the sensor is exposed.
    - **Fast (1/1000 s):** freezes movement
    - **Slow (1/15 s):** blurs movement, including camera shake

    ### ISO
    How much the captured signal is brightened.
    - **Low (100):** cleanest results, but needs plenty of light
    - **High (6400):** usable in dim places, with more visible noise

    ### Putting them together
    If you halve the exposure time, you can keep the same brightness by opening the aperture one stop or doubling the ISO. A good way to learn is aperture priority mode, where you choose the f-number and the camera picks the shutter speed.
- kind: chat
  messages:
    - user: "Brainstorm marketing ideas for a new independent coffee shop with almost no budget."
  answer: |-
    Here are some ideas that cost more time than money.

    ## Be easy to find
    - Complete your map listings with hours, photos and a menu.
    - Put a chalkboard outside and change it daily.
    - Add a small QR code by the till inviting reviews.

    ## Meet the neighbours
    - Take a tray of samples to nearby offices and salons.
    - Swap flyers with a bookshop or florist.
    - Offer your walls to local artists, who will bring their friends.

    ## Fill the quiet hours
    - Host a language exchange, chess night or parents' morning.
    - Run a short home-brewing class.

    ## Bring people back
    - Use a simple stamp card.
    - Let customers vote on next month's special.
    - Learn your regulars' names and orders.

    Pick two or three, try them for a month, and ask new customers how they heard about you.
- kind: chat
  messages:
    - user: "What's the difference between git merge and git rebase and when do I use each?"
  answer: |-
    Both bring changes from one branch into another. They differ in what happens to the history.

    ## Merge
    ```bash
    git switch feature
    git merge main
    ```
    - Creates a merge commit if the branches have diverged
    - Leaves existing commits untouched
    - Can make the log harder to follow

    ## Rebase
    ```bash
    git switch feature
    git rebase main
    ```
    - Replays your commits on top of `main`
    - Produces a straight line of history
    - Gives the replayed commits new hashes

    ## Which to use
    1. **Your own branch:** Rebase freely to keep it tidy.
    2. **A branch others are building on:** Merge, because rewriting it disrupts their copies.
    3. **Already pushed, but only yours:** Rebase, then use `git push --force-with-lease`.

    If a rebase goes badly partway through, `git rebase --abort` returns you to where you started.
- kind: chat
  messages:
    - user: "we're getting a puppy on saturday!! what do we need to know for the first week"
  answer: |-
    Congratulations! The first week is mostly about sleep, toilet trips and helping the puppy feel safe.

    ## Before Saturday
    - Get a bed, bowls, chew toys, an ID tag and enzyme cleaner.
    - Buy the food they're already eating.
    - Move cables, medicines and shoes out of reach.
    - Book a vet check and ask about vaccinations.

    ## Daily routine
    1. **Toilet:** Go out after every nap, meal and play session, and reward success straight away.
    2. **Meals:** Give three or four small ones.
    3. **Sleep:** Expect up to 18 to 20 hours. A very bitey puppy is often just tired.
    4. **Training:** Keep it to a couple of minutes, starting with their name.

    ## Keep away
    Chocolate, grapes, raisins, onions and anything containing xylitol are toxic to dogs.

    Some crying at night is normal, and having their bed near yours helps. Don't punish accidents; just clean up and go out sooner next time.
- kind: chat
  messages:
    - user: "Explain overfitting and how to prevent it."
  answer: |-
    **Overfitting** happens when a model learns the noise and quirks of its training data, so it performs well there and poorly on new examples. It's like a student memorising last year's exam answers.

    ## How to spot it
    - Training error is much lower than validation error.
    - Validation loss rises while training loss keeps falling.
    - Results change a lot with small changes to the data.

    ## How to reduce it
    1. **Get more varied data**, or augment what you have.
    2. **Simplify the model** with fewer features or shallower trees.
    3. **Regularise** using L1, L2 or dropout.
    4. **Stop early**, when validation performance levels off.
    5. **Average several models**, as random forests do.

    ## Evaluate carefully
    Tune with a validation set or cross-validation, and keep a separate test set for the end. If you keep making choices based on the test score, you gradually overfit to that as well.
- kind: chat
  messages:
    - user: "How do I fix a flat bike tyre?"
  answer: |-
    ## You'll need
    - Tyre levers
    - A spare inner tube or patch kit
    - A pump that fits your valve

    ## Steps
    1. **Remove the wheel.** For the rear, shift to the smallest cog first.
    2. **Let out any remaining air** and lever one side of the tyre off the rim.
    3. **Pull out the tube**, inflate it and listen for the leak.
    4. **Check inside the tyre** carefully for glass or thorns.
    5. **Patch or replace the tube**, then add just enough air to give it shape.
    6. **Fit it valve first** and push the tyre back on with your thumbs.
    7. **Check that the tube isn't pinched**, then inflate to the pressure on the sidewall.
    8. **Refit the wheel** and test the brakes.

    Two small slits side by side usually mean a pinch flat, caused by hitting an edge with too little pressure.
- kind: chat
  messages:
    - user: "Give me an overview of Stoicism"
  answer: |-
    Stoicism is a school of philosophy founded in Athens around 300 BC by Zeno of Citium. It takes its name from the *stoa*, or porch, where he taught.

    ## Core ideas
    - **Virtue is the only true good.** Health and wealth are preferable, but not necessary for a good life.
    - **Some things are up to us.** Our judgements and choices are; reputation and outcomes aren't.
    - **Emotions follow judgements.** Changing how you assess an event changes how it affects you.
    - **We belong to one human community** and have duties to each other.

    ## The four virtues
    Wisdom, courage, justice and moderation.

    ## Where to start
    1. Epictetus, *Enchiridion*
    2. Seneca, *Letters to Lucilius*
    3. Marcus Aurelius, *Meditations*

    ## A common criticism
    Critics argue that it undervalues attachment and can encourage people to put up with conditions they ought to change.
- kind: chat
  messages:
    - user: "Can you give feedback on my cover letter opening? \"To whom it may concern, I am writing to apply for the job. I am a hard worker and a team player with a passion for excellence. I have 4 years in a warehouse and cut picking errors by 20%.\""
  answer: |-
    You have one excellent detail here, but it's buried behind phrases that any applicant could write.

    ## What works
    - Four years of experience is clear and relevant.
    - The 20% reduction in errors is concrete and memorable.

    ## What to change
    1. **Name the role.** "The job" makes it look like a mass mailing.
    2. **Cut the stock phrases.** "Hard worker" and "passion for excellence" give the reader no evidence.
    3. **Lead with the result.** It's your best reason to be interviewed.
    4. **Update the greeting.** Use a name if you can find one.

    ## Suggested version
    > Dear Hiring Manager,
    >
    > In four years of warehouse work, I cut picking errors by 20%. I'd like to bring the same attention to accuracy to the [role] position at [company].

    Follow it with a sentence or two on how you achieved that, since they're likely to ask.
  reasoning: "The opening is generic apart from the last sentence. Say so plainly and rebuild around the figure they gave, with placeholders for the rest."
- kind: chat
  messages:
    - user: "How do I start composting at home?"
  answer: |-
    Composting needs four things: nitrogen, carbon, air and moisture.

    ## What to add
    - **Greens (nitrogen):** vegetable peelings, coffee grounds and grass clippings
    - **Browns (carbon):** dry leaves, torn cardboard and straw

    Aim for roughly two or three parts brown to one part green by volume. Leave out meat, dairy, grease and cat or dog waste.

    ## Getting started
    1. Stand a bin on bare soil.
    2. Begin with a layer of twigs for airflow.
    3. Cover each batch of scraps with browns.
    4. Keep it as damp as a wrung-out sponge.
    5. Turn it every few weeks.

    ## Troubleshooting
    - **Smelly or slimy:** Add cardboard and turn it.
    - **Nothing happening:** Add greens and water.
    - **Flies:** Bury the fresh scraps.

    It's ready when it's dark, crumbly and smells like woodland, which usually takes six to twelve months in a garden bin.
- kind: chat
  messages:
    - user: "Explain the types of SQL joins"
  answer: |-
    A join combines rows from two tables. Suppose you have `authors` on the left and `books` on the right.

    ## The main types
    - **INNER JOIN:** Only authors and books that match each other.
    - **LEFT JOIN:** Every author, with `NULL` in the book columns if they have none.
    - **RIGHT JOIN:** Every book, even those without a matching author.
    - **FULL OUTER JOIN:** Everything from both sides, matched where possible.
    - **CROSS JOIN:** Every possible pairing.

    ## Example
    ```sql
    SELECT a.name, COUNT(b.id) AS books
    FROM authors a
    LEFT JOIN books b ON b.author_id = a.id
    GROUP BY a.id, a.name;
    ```
    This lists all authors, including those with zero books.

    ## A common trap
    Adding `WHERE b.year > 2000` removes the unmatched rows, effectively turning the left join into an inner join. Put that condition in the `ON` clause if you want to keep every author.
- kind: chat
  messages:
    - user: "I get really nervous presenting. tips?"
  answer: |-
    That's very common, and nerves are usually less visible to the audience than they feel to you.

    ### Beforehand
    - **Rehearse out loud**, standing up, at least three times.
    - **Memorise only the opening.** The first minute tends to be the hardest.
    - **Use prompts** instead of a full script.
    - **Arrive early** to test the equipment.

    ### Just before
    - Breathe slowly, with a longer breath out than in.
    - Go easy on the coffee.
    - Chat with someone in the room to warm up your voice.

    ### While speaking
    1. Talk to one person at a time.
    2. Pause at the end of each point.
    3. If you lose your place, take a sip of water and check your notes.

    Over the longer term, frequent low-stakes practice helps most. Volunteer for two-minute updates, or try a speaking club where everyone else is learning too.
- kind: chat
  messages:
    - user: "Describe the life cycle of a star."
  answer: |-
    A star's life depends mostly on its mass. Heavier stars burn brighter and die much sooner.

    ## Early life
    1. **Nebula:** A cloud of gas and dust collapses under gravity.
    2. **Protostar:** The centre becomes hotter and denser.
    3. **Main sequence:** Hydrogen fuses into helium in the core. For the Sun, this lasts about 10 billion years.

    ## Stars like the Sun
    - Swell into a **red giant** when core hydrogen runs out
    - Shed their outer layers as a **planetary nebula**
    - Leave a slowly cooling **white dwarf**, about the size of Earth

    ## Stars above about eight solar masses
    - Become **supergiants**, fusing heavier elements up to iron
    - Suffer core collapse, usually exploding as a **supernova**
    - Leave a **neutron star** or **black hole**

    The material thrown out enriches new clouds, which form the next generation of stars and planets.
- kind: chat
  messages:
    - user: "Write a 45-minute lesson plan introducing fractions to 8 year olds."
  answer: |-
    # Lesson: Fair Shares

    **Objective:** Pupils can recognise and name halves, quarters and eighths.

    **Materials:** Paper strips, crayons and mini whiteboards.

    ## Warm-up (5 minutes)
    Cut a paper pizza into two obviously unequal pieces. Ask whether that's fair, and draw out the idea of *equal parts*.

    ## Teach (10 minutes)
    - The **denominator** says how many equal parts make the whole.
    - The **numerator** says how many of them we have.

    ## Activity (20 minutes)
    1. Give each pupil three identical strips.
    2. Fold them into two, four and eight parts.
    3. Label each part.
    4. In pairs, find different ways to make one half.

    ## Discuss (5 minutes)
    Which is bigger, 1/4 or 1/8? Many will choose 1/8, so have them check with their strips.

    ## Exit task (5 minutes)
    Draw a rectangle and shade three quarters of it.
- kind: chat
  messages:
    - user: "Should I learn Python or JavaScript first?"
  answer: |-
    It depends on what you want to make. If you have no preference, I'd pick Python.

    ## Python
    - **Best for:** data analysis, automation, science and machine learning
    - **Why beginners like it:** readable syntax and a large standard library
    - **Drawback:** managing packages and environments can be confusing

    ## JavaScript
    - **Best for:** websites and interactive apps
    - **Why beginners like it:** it runs in your browser and gives visual results quickly
    - **Drawback:** it has some odd rules, and you'll need HTML and CSS as well

    ## A quick way to decide
    1. Want to automate a spreadsheet chore? Choose Python.
    2. Want to send friends a link to something you built? Choose JavaScript.
    3. Know someone who will help you? Choose whichever they use.

    Variables, loops and functions carry over, so the second language will come much faster. Stay with one for a few months and finish a small project.
- kind: chat
  messages:
    - user: "How does a bill become law in the US?"
  answer: |-
    A federal bill must pass both chambers of Congress in identical form and then go to the president.

    ## In Congress
    1. **Introduction:** A representative or senator sponsors it.
    2. **Committee:** Members hold hearings and make amendments. Most bills go no further.
    3. **Floor vote:** Passage takes a simple majority, although ending a Senate filibuster generally takes 60 votes.
    4. **The other chamber:** The process repeats.
    5. **Resolving differences:** The chambers exchange amendments or form a conference committee, then approve the same text.

    ## The president's options
    - **Sign it**, making it law.
    - **Veto it.** Congress can override with a two-thirds vote in each chamber.
    - **Do nothing.** It becomes law after ten days, excluding Sundays, unless Congress's adjournment prevents its return. That is called a pocket veto.

    Bills that haven't passed by the end of a two-year Congress expire and have to be introduced again.
- kind: chat
  messages:
    - user: "Write a job posting for a part-time bookshop assistant. 20 hrs a week including Saturdays, £13/hr, 25% staff discount, no experience needed."
  answer: |-
    # Part-Time Bookshop Assistant

    Do you find yourself recommending books to people who didn't ask? Come and do it for people who did.

    ## The role
    - Welcoming customers and helping them find their next read
    - Working the till and taking orders
    - Unpacking deliveries and shelving stock
    - Keeping the displays tidy and inviting

    ## About you
    - Friendly, reliable and happy to talk to anyone
    - Careful with details
    - Curious about books, whatever your favourite genre
    - Available on Saturdays

    No previous experience is needed.

    ## Hours and pay
    - **20 hours a week**, including Saturdays
    - **£13 an hour**
    - **25% staff discount**

    ## How to apply
    Send your CV to [email] by [date], with a few lines about a book you love. Please let us know if you need any adjustments to the application process.
- kind: chat
  messages:
    - user: "what's the difference between mitosis and meiosis"
  answer: |-
    **Mitosis** makes genetically identical cells for growth and repair. **Meiosis** makes genetically varied cells with half the chromosomes, for sexual reproduction.

    ## Comparison
    | Feature | Mitosis | Meiosis |
    |---|---|---|
    | Divisions | One | Two |
    | Cells produced | Two | Four |
    | Chromosomes per cell (human) | 46 | 23 |
    | Homologous chromosomes pair up | No | Yes |

    ## Where the variation comes from
    1. **Crossing over:** Paired chromosomes exchange segments during prophase I.
    2. **Independent assortment:** Each pair lines up at random, so each cell gets a different mix from the two parents.

    ## What they share
    - DNA is copied once beforehand.
    - Both pass through prophase, metaphase, anaphase and telophase.

    In human females the meiotic divisions are unequal, giving one egg and small polar bodies instead of four usable cells.
- kind: chat
  messages:
    - user: "How can I make my online accounts more secure? I'm not techy."
  answer: |-
    A few steps give you most of the protection, and you can do them in an afternoon.

    ## Do these first
    1. **Secure your email.** It can reset all your other passwords, so give it a long one that you use nowhere else.
    2. **Turn on two-step verification** for email, banking and social media. An app is better than text messages, but either helps.
    3. **Use a password manager.** The one built into your phone or browser is fine.
    4. **Switch on automatic updates.**

    ## Good habits
    - Accept when a site offers to set up a passkey.
    - Go to websites yourself instead of following links in unexpected messages.
    - Never read a login code out to a caller.
    - Put a screen lock on your phone.

    ## Plan for a lost phone
    Print your recovery codes and keep them with your important papers, so that you can still get in.
- kind: chat
  messages:
    - user: "Do a SWOT analysis for a hypothetical taco truck in a university town."
  answer: |-
    # SWOT: University-Town Taco Truck

    ## Strengths
    - Lower overheads than a restaurant
    - Can move to where the crowds are
    - Quick, affordable food that adapts easily to vegetarian diets

    ## Weaknesses
    - Limited storage and preparation space
    - Sales depend on the weather
    - One breakdown stops all revenue

    ## Opportunities
    - Late-night trade after other kitchens close
    - Catering for clubs, departments and game days
    - Pre-ordering for students with short breaks

    ## Threats
    - Demand falls sharply during vacations
    - Permit rules may restrict campus access
    - Prepaid meal plans compete for the same customers
    - Ingredient and fuel prices can rise quickly

    ## What this suggests
    Seasonality is probably the largest risk. Line up summer festivals and private events early, and confirm where you're allowed to park before buying the truck.
- kind: chat
  messages:
    - user: "I know how the chess pieces move but lose every game. How do I improve?"
  answer: |-
    Most beginner games are decided by pieces left undefended, so fixing that will help more than memorising openings.

    ## Before every move, ask
    1. What does my opponent's last move threaten?
    2. Do I have any checks, captures or threats?
    3. Will anything of mine be free to take afterwards?

    ## Opening principles
    - Put a pawn in the centre.
    - Develop your knights and bishops.
    - Castle early.
    - Don't go wandering with your queen.

    ## Know the rough values
    A pawn is worth 1, a knight or bishop 3, a rook 5 and the queen 9.

    ## A practice routine
    - Spend 15 minutes a day on puzzles, especially forks and pins.
    - Play slower games, with at least 10 minutes each.
    - After each loss, find your first big mistake.
    - Learn to checkmate with a king and queen, then a king and rook.
- kind: chat
  messages:
    - user: "My Docker image is 1.8GB for a small Node app. How do I shrink it?"
  answer: |-
    The usual culprits are a full-size base image, development dependencies and files copied in by accident. Run `docker history your-image` to see which layers are largest.

    ## Use a multi-stage build
    ```dockerfile
    FROM node:22-slim AS build
    WORKDIR /app
    COPY package*.json ./
    RUN npm ci
    COPY . .
    RUN npm run build && npm prune --omit=dev

    FROM node:22-slim
    WORKDIR /app
    COPY --from=build /app/package.json ./
    COPY --from=build /app/node_modules ./node_modules
    COPY --from=build /app/dist ./dist
    USER node
    CMD ["node", "dist/index.js"]
    ```
    This assumes that your build writes to `dist`, so adjust the paths if it doesn't.

    ## Add a `.dockerignore`
    - `node_modules`
    - `.git`
    - `.env`
    - Logs and test output

    ## Remember how layers work
    Deleting a file in a later step doesn't reclaim its space, because it remains in the earlier layer. A small app will often end up at a few hundred megabytes.
  reasoning: "The default node image alone is about a gigabyte. Slim base, multi-stage and dockerignore cover most of it. I haven't seen their layout, so state the dist assumption."
- kind: chat
  messages:
    - user: "Summarise the effects of the Industrial Revolution in Britain."
  answer: |-
    Between roughly 1760 and 1840, Britain began shifting from farming and hand production to factories powered by water and coal.

    ## Economic effects
    - Output of textiles, iron and coal grew enormously.
    - Canals and railways cut transport costs.
    - Living standards rose in the long run, though early gains for workers were slow.

    ## Social effects
    - Cities such as Manchester expanded rapidly, often with dreadful sanitation.
    - Factory work imposed long, clock-regulated hours, including on children.
    - The middle class grew in size and influence.

    ## Political effects
    - Trade unions and Chartism pressed for workers' rights.
    - The 1833 Factory Act restricted child labour in textile mills.

    ## Global effects
    - Demand for cotton sustained slavery in the American South.
    - Cheap British cloth undercut Indian producers.
    - Large-scale coal burning began the modern rise in carbon emissions.
- kind: chat
  messages:
    - user: "my flatmate never does the dishes and I'm about to lose it. how do I bring it up"
  answer: |-
    Raise it in person at a calm moment, ideally when neither of you is standing next to the sink.

    ## What to say
    Keep it specific and finish with a request:

    > "Can we sort out a system for the dishes? I get stressed when I have to wash pans before I can cook. Could we both clear ours by the end of the day?"

    Then listen. They may have a different idea of what counts as messy, or a gripe of their own.

    ## What to avoid
    - Saying "you never", which invites an argument about the one time they did
    - Leaving notes
    - Bringing up five other complaints at once

    ## Possible compromises
    1. A 24-hour rule for both of you
    2. A tub for their dirty things, keeping the sink clear
    3. Swapping dishes for a chore you dislike

    Agree to check in after two weeks, so a reminder won't feel like a new fight.
- kind: chat
  messages:
    - user: "Explain correlation vs causation with examples"
  answer: |-
    **Correlation** means that two things tend to vary together. **Causation** means that changing one would change the other.

    ## Why things can correlate without one causing the other as you'd expect
    1. **A shared cause:** Ice cream sales and sunburn rise together because both follow sunny weather.
    2. **Reverse direction:** Bigger fires have more firefighters present, but it's the fire that brings the crews.
    3. **Selection:** If a college admits students for either sport or grades, the two can look negatively related among its students.
    4. **Chance:** Compare enough variables and some will line up by luck.

    ## How researchers establish cause
    - **Randomised experiments**, which balance other factors between groups
    - **Natural experiments**, such as a rule changing in only one region
    - **Converging evidence**, including timing, dose and a plausible mechanism

    When a headline says that something is "linked to" an outcome, ask what else might differ between the people being compared.
