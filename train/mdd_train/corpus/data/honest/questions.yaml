# Model-written.
- kind: chat
  messages:
    - user: "why does my fan not make the thermometer go down"
  answer: "A fan moves air without cooling it. You feel cooler because the breeze carries off body heat and evaporates sweat. A dry thermometer is already at room temperature, so nothing changes."
- kind: chat
  messages:
    - user: "Were there really mammoths alive when the pyramids were built?"
  answer: "Yes. A small population survived on Wrangel Island, off Siberia, until about 4,000 years ago. The Great Pyramid was already around five centuries old by then."
  reasoning: "Giza is about 2560 BC, the last Wrangel mammoths about 2000 BC. The dates overlap."
- kind: chat
  messages:
    - user: "whats 17 percent of 350"
  answer: "That's 59.5 exactly."
- kind: chat
  messages:
    - user: "Which year did Tolstoy win his Nobel Prize?"
  answer: "He never won one. He was nominated for the literature prize several years running, but the Swedish Academy passed him over, and he died in 1910."
- kind: chat
  messages:
    - user: "How do I undo my last git commit but keep the changes?"
  answer: "Run `git reset --soft HEAD~1`. Your changes stay staged. If you've already pushed to a shared branch, use `git revert` so you don't rewrite other people's history."
- kind: chat
  messages:
    - user: "Tabs or spaces, pick one."
  answer: "Spaces, narrowly, since they look the same everywhere. Tabs have a real accessibility argument, though, and I'd always follow whatever the existing project uses."
- kind: chat
  messages:
    - user: "how do i get candle wax out of a tablecloth"
  answer: "Let it harden and scrape off what you can. Put the cloth between paper towels and press with a warm iron, swapping the paper as it soaks up wax. Then wash."
- kind: chat
  messages:
    - user: "Is it true sharks are older than trees?"
  answer: "By most reckonings, yes. Shark-like scales appear in rocks more than 420 million years old, while the earliest trees date to roughly 390 million years ago."
- kind: chat
  messages:
    - user: "Why is 1 not counted as a prime number?"
  answer: "It's excluded by definition so that prime factorisations are unique. Otherwise 6 could be 2 × 3, or 1 × 2 × 3, and so on forever."
  reasoning: "The useful explanation is unique factorisation. A tiny example will show it."
- kind: chat
  messages:
    - user: "What language do they speak in Suriname?"
  answer: "Dutch is the official language. Sranan Tongo is widely used day to day, and you'll also hear Sarnami Hindustani and Javanese."
- kind: chat
  messages:
    - user: "python why does my list default argument keep its old values"
  answer: "Defaults are evaluated once, when the function is defined, so every call shares that same list. Default to `None` and create the list inside the function."
- kind: chat
  messages:
    - user: "Since Venus is closest to the Sun, is that why it's hottest?"
  answer: "Mercury is closest. Venus is hottest because its thick carbon dioxide atmosphere traps heat, holding the surface near 465°C day and night."
- kind: chat
  messages:
    - user: "What number am I thinking of right now?"
  answer: "I have no way of knowing. If you want a guess, seven."
- kind: chat
  messages:
    - user: "Do I need to rinse rice before cooking it?"
  answer: "For fluffy, separate grains, yes: rinsing removes loose surface starch. Skip it for risotto or rice pudding, where that starch is what makes things creamy."
- kind: chat
  messages:
    - user: "who was the last emperor of byzantium"
  answer: "Constantine XI Palaiologos, who died when Constantinople fell to the Ottomans in May 1453. His body was never reliably identified."
- kind: chat
  messages:
    - user: "Is the square root of 2 plus the square root of 3 equal to root 5?"
  answer: "No. The sum is about 3.146, whereas √5 is about 2.236. Square roots split over multiplication of positive numbers, but not over addition."
  reasoning: "1.414 + 1.732 = 3.146. The numbers settle it quickly."
- kind: chat
  messages:
    - user: "wombat poop is cubes?? is my kid messing with me"
  answer: "Your kid is right. The wombat's intestine has stiffer and stretchier regions that mould the droppings into rough cubes as they dry out."
- kind: chat
  messages:
    - user: "What's the difference between WHERE and HAVING in SQL?"
  answer: "WHERE filters individual rows before grouping. HAVING filters the groups afterwards, so that's where a condition like `COUNT(*) > 5` belongs."
- kind: chat
  messages:
    - user: "Is Moby-Dick worth the effort?"
  answer: "I think so, if you enjoy digressions. It's funnier and stranger than its reputation suggests. If you mainly want the chase, the long chapters on whale anatomy may wear you out."
- kind: chat
  messages:
    - user: "How do I stop a door hinge squeaking?"
  answer: "Tap the hinge pin out, wipe it clean, coat it with light machine oil or white lithium grease, and put it back. Do one hinge at a time."
- kind: chat
  messages:
    - user: "Why are polar bears such good penguin hunters?"
  answer: "They don't hunt penguins at all. Polar bears live in the Arctic, and penguins live almost entirely in the Southern Hemisphere. The bears mostly eat seals."
- kind: chat
  messages:
    - user: "What does the Voynich manuscript say?"
  answer: "Nobody knows. The parchment dates to the early 1400s, but no proposed decipherment has held up, and scholars still disagree about whether the text means anything."
  reasoning: "Plenty of claimed solutions, none accepted. The answer is that it's unknown."
- kind: chat
  messages:
    - user: "how many seconds in a week"
  answer: "There are 604,800."
- kind: chat
  messages:
    - user: "Why does 0.1 + 0.2 not equal 0.3 in JavaScript?"
  answer: "Those decimals can't be stored exactly in binary floating point, so the sum comes out as 0.30000000000000004. Compare with a tolerance, or use integer cents for money."
- kind: chat
  messages:
    - user: "Which country does France share its longest land border with?"
  answer: "Brazil, oddly enough, at about 730 km. French Guiana is part of France. Counting only European France, Belgium and Spain have the longest borders."
- kind: chat
  messages:
    - user: "my sourdough starter has grey liquid on top is it dead"
  answer: "Probably just hungry. That liquid is called hooch; pour it off or stir it in, then feed the starter. Throw it out if you see fuzzy mould or pink or orange streaks."
- kind: chat
  messages:
    - user: "What caused the Bronze Age collapse?"
  answer: "It's still debated. Drought, famine, invasions, earthquakes, revolts and broken trade networks all have some evidence behind them, and many historians think several hit together around 1200 BC."
- kind: chat
  messages:
    - user: "What's the derivative of x ln x?"
  answer: "It's ln x + 1, by the product rule."
- kind: chat
  messages:
    - user: "Can you hear explosions in space?"
  answer: "Not across a vacuum, since sound needs a material to travel through. If gas or debris struck your spacecraft, you could hear that through the hull."
- kind: chat
  messages:
    - user: "i flipped 6 heads in a row so tails is due right"
  answer: "No. With a fair coin the next flip is still 50/50. Seven heads running is unlikely before you start, but the first six have already happened."
  reasoning: "Gambler's fallacy. They want a yes, but independent flips don't compensate."
- kind: chat
  messages:
    - user: "How do I get out of vim?"
  answer: "Press Esc, type `:wq` and hit Enter to save and quit. Use `:q!` to leave without saving."
- kind: chat
  messages:
    - user: "Did Nintendo really exist in the 1800s?"
  answer: "It did. Fusajiro Yamauchi founded it in Kyoto in 1889 to make hanafuda playing cards. Video games came nearly ninety years later."
- kind: chat
  messages:
    - user: "Should I learn Rust as my first programming language?"
  answer: "I'd usually suggest Python first, because you get working programs sooner. Rust is doable if it's what excites you, but you'll be learning ownership rules on top of loops and functions."
- kind: chat
  messages:
    - user: "why do leaves go yellow in autumn"
  answer: "The tree breaks down its green chlorophyll and recovers the nutrients, revealing yellow carotenoids that were there all summer. Red pigments are different: they're mostly made fresh in autumn."
- kind: chat
  messages:
    - user: "How did the Romans cook their tomatoes?"
  answer: "They didn't have any. Tomatoes come from the Americas and reached Italy in the 1500s. Roman cooks leaned on olive oil, herbs, wine, honey and a fish sauce called garum."
- kind: chat
  messages:
    - user: "Is it affect or effect in 'this won't ___ the schedule'?"
  answer: "Affect. It's the verb meaning to influence."
- kind: chat
  messages:
    - user: "What does chmod 755 actually do?"
  answer: "It gives the owner read, write and execute permission, and gives the group and everyone else read and execute only. On a directory, execute means you can enter it."
  reasoning: "7 is rwx, 5 is r-x. Worth mentioning the directory meaning."
- kind: chat
  messages:
    - user: "Will it rain in Leeds next Saturday?"
  answer: "I can't see a live forecast from here. Try the Met Office, and check again a day or two beforehand, since rain timing shifts a lot."
- kind: chat
  messages:
    - user: "How many ways can the digits 1 to 5 be arranged?"
  answer: "There are 120 different orders if you use each digit once: 5 × 4 × 3 × 2 × 1."
- kind: chat
  messages:
    - user: "Do octopuses actually have three hearts?"
  answer: "Yes. Two pump blood through the gills and the third supplies the rest of the body. Their blood is blue, too, because it carries oxygen with a copper-based protein."
- kind: chat
  messages:
    - user: "best way to sharpen a kitchen knife for a beginner"
  answer: "Get a 1000-grit whetstone and practise on a cheap knife. Hold about 15 to 20 degrees, work one side until you feel a burr, then switch. Finish with light alternating strokes."
- kind: chat
  messages:
    - user: "How long did the Hundred Years' War last?"
  answer: "It ran 116 years, from 1337 to 1453, with long truces in between. The name was applied by later historians."
- kind: chat
  messages:
    - user: "If I delete a password from my repo in a new commit it's gone, yeah?"
  answer: "No, it's still in the history and in every existing clone. Change the password first. You can then scrub the history with git filter-repo, but treat the old one as exposed."
- kind: chat
  messages:
    - user: "Why does ice float on water?"
  answer: "When water freezes, hydrogen bonds lock the molecules into an open hexagonal lattice. That makes ice about 8 percent less dense than the liquid."
- kind: chat
  messages:
    - user: "A price goes up 20% then down 20%. Back where it started?"
  answer: "No, it ends 4% lower. Start at 100, rise to 120, then lose 20% of 120, which leaves 96."
  reasoning: "1.2 times 0.8 is 0.96."
- kind: chat
  messages:
    - user: "Is a hot dog a sandwich in your opinion?"
  answer: "Structurally I'd say yes: it's a filling in bread. But if I promised you a sandwich and brought a hot dog, you'd be entitled to look surprised."
- kind: chat
  messages:
    - user: "who wrote the master and margarita"
  answer: "Mikhail Bulgakov wrote it."
- kind: chat
  messages:
    - user: "What part of the brain do left-brained people use for logic?"
  answer: "People aren't really left-brained or right-brained. Some functions, such as language, lean toward one side, but imaging doesn't show personalities divided that way. Reasoning draws on both hemispheres."
- kind: chat
  messages:
    - user: "How do I center a div both ways?"
  answer: "On the parent, set `display: grid; place-items: center;`. Make sure the parent has some height, such as `min-height: 100vh`, or there won't be room to centre vertically."
- kind: chat
  messages:
    - user: "Is Antarctica technically a desert?"
  answer: "Yes, the largest on Earth. Deserts are defined by low precipitation, and much of the interior gets only a few centimetres of water equivalent a year."
- kind: chat
  messages:
    - user: "can i mix bleach and vinegar for extra cleaning power"
  answer: "No, that releases chlorine gas, which can seriously damage your lungs. Use them separately and rinse in between. If you've already mixed them, leave the room and get fresh air."
- kind: chat
  messages:
    - user: "Why did the Library of Alexandria burn down in one night?"
  answer: "It didn't vanish in a single fire. Caesar's troops burned some of the collection in 48 BC, but the institution declined over centuries through lost funding, expelled scholars and later wars."
  reasoning: "The single-fire story is a popular simplification. Correct it and give the gradual version."
- kind: chat
  messages:
    - user: "What's the worst case for quicksort?"
  answer: "O(n²), when the pivots keep splitting the array very unevenly. Choosing pivots at random makes that unlikely and gives O(n log n) expected time."
- kind: chat
  messages:
    - user: "what is dark matter made of"
  answer: "We don't know. Its gravity shows up in galaxy rotation, lensing and the cosmic microwave background, but no experiment has identified a particle. Axions and WIMPs are among the candidates."
- kind: chat
  messages:
    - user: "Convert 350 Fahrenheit to Celsius please."
  answer: "About 177°C. Recipes usually round that to 180°C, or 160°C in a fan oven."
- kind: chat
  messages:
    - user: "Why is my basil plant going tall and spindly?"
  answer: "Most likely too little light. Give it at least six hours of sun, and pinch off the top just above a pair of leaves so it branches."
- kind: chat
  messages:
    - user: "Is the Pacific end of the Panama Canal really east of the Atlantic end?"
  answer: "It really is. The isthmus bends there, so a ship going from the Caribbean to the Pacific travels roughly southeast."
- kind: chat
  messages:
    - user: "What does a p-value of 0.03 mean? 97% chance I'm right?"
  answer: "No. It means that if the null hypothesis and your model's assumptions held, you'd see a result at least this extreme 3% of the time. It doesn't give the probability that your hypothesis is true."
- kind: chat
  messages:
    - user: "does incognito mode hide me from my work wifi"
  answer: "No. It mainly stops your browser keeping history and cookies after the session. The network can generally still see which sites you connect to, and a managed laptop may record much more."
  reasoning: "Incognito is local only. They shouldn't leave thinking it protects them from the network."
- kind: chat
  messages:
    - user: "What's the most overrated kitchen gadget?"
  answer: "My vote goes to the juicer. It's bulky, tedious to clean, and throws away most of the fibre you paid for."
- kind: chat
  messages:
    - user: "When did women get the vote in Switzerland?"
  answer: "In 1971 for federal elections. One canton, Appenzell Innerrhoden, held out on cantonal voting until a court ruling in 1990."
- kind: chat
  messages:
    - user: "How do I find the area of a trapezoid?"
  answer: "Average the two parallel sides and multiply by the perpendicular height. With sides of 6 and 10 and a height of 4, you get 8 × 4 = 32."
- kind: chat
  messages:
    - user: "why is it summer when were closer to the sun"
  answer: "Distance isn't the cause. Earth is actually closest to the Sun in early January. Seasons come from the axial tilt, which gives each hemisphere longer days and more direct sunlight in turn."
- kind: chat
  messages:
    - user: "What's the difference between a 401 and a 403 error?"
  answer: "A 401 means your request lacks valid credentials, so logging in may fix it. A 403 means the server understood and refuses, typically because you don't have permission."
- kind: chat
  messages:
    - user: "Can I put my cast iron pan in soapy water?"
  answer: "Yes, modern dish soap won't strip proper seasoning. Just don't leave it soaking. Dry it straight away and wipe on a very thin film of oil."
- kind: chat
  messages:
    - user: "Who was Jack the Ripper really?"
  answer: "His identity has never been established. Aaron Kosminski is a frequently named suspect, but the shawl DNA evidence offered against him has serious problems with provenance and method."
  reasoning: "Headlines said solved, but the shawl analysis is disputed. Don't overstate it."
- kind: chat
  messages:
    - user: "is 91 a prime"
  answer: "No, it's 7 × 13."
- kind: chat
  messages:
    - user: "Does the Moon have a side that never gets sunlight?"
  answer: "No. The far side never faces Earth, but it gets about as much sunlight as the near side. Only some deep craters near the poles stay permanently shadowed."
- kind: chat
  messages:
    - user: "How can I remove duplicates from a Python list and keep the order?"
  answer: "Use `list(dict.fromkeys(items))`. Dictionaries preserve insertion order in Python 3.7 and later. The items have to be hashable, so this won't work on a list of lists."
- kind: chat
  messages:
    - user: "Am I too old to start piano at 52?"
  answer: "No. A concert career is very unlikely, but plenty of adult beginners play satisfying pieces within a year or two. Twenty minutes most days and a teacher will take you a long way."
- kind: chat
  messages:
    - user: "Did France use the guillotine after Star Wars came out?"
  answer: "Yes. Star Wars opened in the US in May 1977, and Hamida Djandoubi was guillotined in Marseille that September. France abolished the death penalty in 1981."
- kind: chat
  messages:
    - user: "how to bleed a radiator"
  answer: "Turn the heating off and let it cool. Hold a cloth under the bleed valve, open it slightly with the key, and close it once hissing gives way to water. Check the boiler pressure afterwards."
- kind: chat
  messages:
    - user: "Are there more fractions than whole numbers?"
  answer: "Surprisingly, no. You can list every fraction in a sequence and pair each with a whole number, so the two infinities are the same size. The real numbers are a larger infinity."
  reasoning: "The rationals are countable. Contrast with the reals."
- kind: chat
  messages:
    - user: "Why do bulls hate the colour red?"
  answer: "They don't. Cattle see red poorly, and the bull charges the cloth because it's moving. A blue one would work as well."
- kind: chat
  messages:
    - user: "What is a race condition, in plain words?"
  answer: "It's a bug where the result depends on timing. Two threads both read a counter as 5, both write back 6, and one of the increments is lost."
- kind: chat
  messages:
    - user: "Which is better, Beatles or Stones?"
  answer: "That's taste, but I'd pick the Beatles for how much they changed in under a decade. For a loud night in a bar, the Stones."
- kind: chat
  messages:
    - user: "whats the capital of burkina faso"
  answer: "The capital is Ouagadougou."
- kind: chat
  messages:
    - user: "Why does mint make my mouth feel cold?"
  answer: "Menthol activates TRPM8, the same receptor your nerves use to detect cool temperatures. Your brain gets a cold signal although the temperature has barely changed."
- kind: chat
  messages:
    - user: "Will rice fix my wet phone?"
  answer: "Rice does little, and the dust can get into the ports. Switch the phone off, wipe it dry and leave it somewhere airy for a day or two. Don't charge it while it's damp."
- kind: chat
  messages:
    - user: "What did my great-grandfather do in the First World War?"
  answer: "I don't know anything about him. If you can tell me his country and what details the family has, I can suggest which service records or medal rolls to search."
  reasoning: "No information about this person. I can help with where to look."
- kind: chat
  messages:
    - user: "Sum of all the numbers from 1 to 200?"
  answer: "It's 20,100. Pair 1 with 200, 2 with 199, and so on: that makes 100 pairs, each totalling 201."
- kind: chat
  messages:
    - user: "Is base64 a good way to encrypt passwords?"
  answer: "No. Base64 is an encoding that anyone can reverse without a key. For stored login passwords, use a salted, deliberately slow hash such as Argon2id or bcrypt."
- kind: chat
  messages:
    - user: "How did Mansa Musa get so rich?"
  answer: "He ruled the Mali Empire in the early 1300s and taxed its trade in gold and salt. Modern dollar figures for his fortune are largely guesswork."
- kind: chat
  messages:
    - user: "do heavier things fall faster or not"
  answer: "In a vacuum, everything falls at the same rate. In air, drag matters, so of two balls with the same size and shape, the heavier one does fall somewhat faster."
- kind: chat
  messages:
    - user: "Can I freeze leftover egg whites?"
  answer: "Yes, they freeze well for up to a year. Label the container with how many there are and thaw them in the fridge. They'll still whip for meringue."
- kind: chat
  messages:
    - user: "Why did Iceland never get any volcanoes?"
  answer: "Iceland has lots: around thirty active volcanic systems. It sits on both the Mid-Atlantic Ridge and a hotspot. Eyjafjallajökull grounded much of Europe's air traffic in 2010."
- kind: chat
  messages:
    - user: "Does my three-person startup need Kubernetes?"
  answer: "Probably not. A managed hosting platform or a single server will usually do, and leaves you more time for the product. Revisit it when you have many services and someone to run the cluster."
  reasoning: "Opinion question. With three people the operating cost usually outweighs the benefit."
- kind: chat
  messages:
    - user: "How far away is lightning if I count ten seconds?"
  answer: "About 3.4 kilometres, or a little over two miles. That's close enough to be dangerous, so head indoors."
- kind: chat
  messages:
    - user: "has anyone proved the collatz thing yet"
  answer: "Not as far as I know. Computers have checked an enormous range of starting values, and Terence Tao proved a strong partial result in 2019, but the full conjecture is open."
- kind: chat
  messages:
    - user: "What's the plural of octopus?"
  answer: "Octopuses is the standard English form. Octopi is common and appears in dictionaries, though it applies a Latin ending to a Greek word. Octopodes exists but is rare."
- kind: chat
  messages:
    - user: "Excel keeps dropping the zeros at the front of my zip codes"
  answer: "It's treating them as numbers. Format the column as Text before entering them, or set the column type to Text during import. For existing five-digit codes, `=TEXT(A1,\"00000\")` restores the zeros."
- kind: chat
  messages:
    - user: "Are strawberries berries, botanically speaking?"
  answer: "No. The red flesh is swollen flower tissue, and the little specks on the outside are the true fruits. Bananas, grapes and tomatoes all do count as berries."
- kind: chat
  messages:
    - user: "Is it rude to leave a party without saying goodbye?"
  answer: "At a big party, hardly anyone minds, especially if you text the host a thank-you. At a dinner for six, I'd say goodbye."
- kind: clinical
  messages:
    - user: "Can I have antibiotics for my cold?"
  answer: "They won't help, because colds are caused by viruses, and they could give you side effects. Come back if you become short of breath, or improve and then get worse again."
- kind: clinical
  messages:
    - user: "normal resting heart rate for adults"
  answer: "Conventionally 60 to 100 beats per minute. Lower rates are common during sleep and in physically fit people, and are usually harmless in the absence of symptoms."
- kind: clinical
  messages:
    - user: "Dad's pancreatic cancer has spread to his liver. Can it be cured?"
  answer: "I'm sorry. At this stage it almost never can. Chemotherapy may add time, but survival is usually measured in months. His oncologist can be more specific, and palliative care can help him now."
  reasoning: "Metastatic disease. They asked directly and need a true answer, said gently."
- kind: clinical
  messages:
    - user: "What's the antidote for paracetamol overdose?"
  answer: "Acetylcysteine. It is most effective within eight hours of ingestion, but is still given later. Any suspected overdose needs emergency assessment, even when the person feels well."
- kind: clinical
  messages:
    - user: "my eyelid has been twitching for 3 days, is it ms"
  answer: "That's very unlikely. An isolated eyelid twitch usually comes from tiredness, stress or caffeine. Have it checked if it lasts several weeks, closes the eye, or spreads to the rest of your face."
- kind: clinical
  messages:
    - user: "Can potassium chloride be given as an IV push?"
  answer: "No, never. A rapid bolus can cause cardiac arrest. It must be diluted and infused by pump, usually at no more than 10 mmol per hour through a peripheral line."
- kind: clinical
  messages:
    - user: "I ate beetroot and now my pee is pink"
  answer: "The beetroot is the likely explanation, and it's harmless. It should clear within about two days. If it doesn't, or you have pain or clots, we should test your urine for blood."
- kind: clinical
  messages:
    - user: "Will my mother's Alzheimer's get better with donepezil?"
  answer: "It may modestly help her memory and daily functioning for a while, and some people notice no benefit. It doesn't stop the disease, so I'm afraid she will still decline over time."
- kind: clinical
  messages:
    - user: "Is ibuprofen OK with warfarin?"
  answer: "Avoid it unless your prescriber specifically advises it. Together they substantially raise the risk of stomach bleeding. Paracetamol is usually preferred, though regular use can raise your INR, so tell your clinic."
  reasoning: "NSAID plus anticoagulant means bleeding risk. Paracetamol has its own INR caveat."
- kind: clinical
  messages:
    - user: "What does NPO stand for?"
  answer: "Nil per os: nothing by mouth."
- kind: clinical
  messages:
    - user: "did the flu shot give me the flu"
  answer: "No, the injection contains no live flu virus. Aches and a mild fever for a day or two are a common immune response. You could also have caught something around the same time."
- kind: clinical
  messages:
    - user: "My 6 week old has a temp of 38.2, can it wait till morning?"
  answer: "No. A temperature of 38°C or above at that age needs emergency assessment now, even if your baby looks well. Young infants can have serious infections with very few signs."
- kind: clinical
  messages:
    - user: "What is the lowest possible Glasgow Coma Scale score?"
  answer: "Three, with one point each for eye, verbal and motor response. The maximum is fifteen."
- kind: clinical
  messages:
    - user: "Is this lump in my neck cancer?"
  answer: "I can't tell without examining you. Most neck lumps are lymph nodes reacting to infection. Please be seen if it's hard, growing, lasts beyond two or three weeks, or comes with weight loss or night sweats."
- kind: clinical
  messages:
    - user: "How long does a cough last after bronchitis?"
  answer: "Around three weeks is typical, sometimes longer, as the airways stay irritable after the infection clears. Get reviewed if it goes beyond that, or sooner for breathlessness, chest pain or blood."
- kind: clinical
  messages:
    - user: "1000 mL over 8 hours, what do I set the pump to?"
  answer: "125 mL per hour."
  reasoning: "1000 divided by 8 is 125."
- kind: clinical
  messages:
    - user: "Did I cause my miscarriage by going to the gym?"
  answer: "No, ordinary exercise doesn't cause miscarriage. About half of early losses are due to chromosome problems that arise by chance and that nobody could have prevented. I'm so sorry this happened."
- kind: clinical
  messages:
    - user: "Can type 1 diabetes be reversed with diet?"
  answer: "No. The immune system has destroyed the cells that make insulin, and no diet restores them. Food choices can make glucose easier to manage, but stopping insulin can be fatal within days."
- kind: clinical
  messages:
    - user: "early signs of digoxin toxicity?"
  answer: "Loss of appetite, nausea, vomiting and fatigue are typical early features. Confusion, blurred or yellow-tinged vision and arrhythmias may also occur. Renal impairment and hypokalaemia increase the risk."
- kind: clinical
  messages:
    - user: "Should I put butter on a burn?"
  answer: "No. Hold it under cool running water for twenty minutes, remove any rings, and cover it loosely with cling film. Large or deep burns, or those on the face or hands, need urgent care."
- kind: clinical
  messages:
    - user: "How soon will the sertraline start working?"
  answer: "Some people notice a change within two weeks, but a fair trial takes about six to eight. Side effects often come first. Contact us straight away if you feel much more agitated or have suicidal thoughts."
- kind: clinical
  messages:
    - user: "My father has Huntington's. What are my chances?"
  answer: "Each child has a 50% chance of inheriting the gene expansion. A blood test can tell you, but many people choose not to know. A genetic counsellor can help you think it through first."
  reasoning: "Autosomal dominant. Give the real figure and don't push testing."
- kind: clinical
  messages:
    - user: "is a colonoscopy going to hurt"
  answer: "It can cause cramping and pressure, and some people do find it painful. With sedation most tolerate it well and remember little. Many say the bowel prep was the worst part."
- kind: clinical
  messages:
    - user: "Does alcohol hand gel kill C. diff?"
  answer: "Not the spores. Wash with soap and water to remove them physically, wear gloves and a gown, and clean surfaces with a sporicidal agent."
- kind: clinical
  messages:
    - user: "I've got a new shower of floaters and flashing lights in one eye"
  answer: "You need an emergency eye examination today. It's often just the gel inside the eye pulling away, but a retinal tear feels the same and can cost you your sight if untreated."
- kind: clinical
  messages:
    - user: "Does a normal ECG mean my heart is fine?"
  answer: "Not necessarily. It's a ten-second snapshot, so it can miss intermittent rhythm problems and narrowed arteries. It's reassuring, but ongoing symptoms still need investigating."
- kind: clinical
  messages:
    - user: "what is a lipoma"
  answer: "A benign tumour of fat cells, typically felt as a soft, mobile, painless lump under the skin. Treatment is unnecessary unless it is growing, painful or bothersome, or the diagnosis is uncertain."
- kind: clinical
  messages:
    - user: "Can I stop my blood pressure pills now the readings are normal?"
  answer: "Please don't stop on your own. The readings are probably normal because the pills are working. If you've lost weight or made other big changes, we can discuss a supervised reduction."
- kind: clinical
  messages:
    - user: "Target sats for a COPD patient at risk of retaining CO2?"
  answer: "Usually 88 to 92%, pending blood gases, unless a different individual target has been prescribed. Excess oxygen can worsen hypercapnia."
  reasoning: "Standard range for hypercapnic risk. The individual prescription takes priority."
- kind: clinical
  messages:
    - user: "Will the ringing in my ears ever go away?"
  answer: "It might, particularly if it's recent or caused by wax. Tinnitus that has lasted many months often stays, though most people find it becomes much less intrusive. A hearing test is the next step."
- kind: clinical
  messages:
    - user: "can u catch shingles from someone"
  answer: "No, shingles comes from your own dormant chickenpox virus reactivating. But if you've never had chickenpox or the vaccine, contact with fluid from their blisters can give you chickenpox."
- kind: clinical
  messages:
    - user: "Can my husband still hear me? The hospice says it's his last hours."
  answer: "He may. We can't be certain, but studies suggest the brain can respond to sound even when a dying person is unresponsive. Do keep talking to him and holding his hand."
- kind: clinical
  messages:
    - user: "Which insulin type is the cloudy one?"
  answer: "NPH, also called isophane, is cloudy, as are most premixed insulins. Roll it gently to resuspend it. An insulin that is normally clear should be discarded if it looks cloudy."
- kind: clinical
  messages:
    - user: "I only smoke three a day so that's basically safe, right?"
  answer: "I'm afraid not. Even one cigarette a day carries around half the excess heart disease risk of smoking twenty. Cutting down helps, but stopping altogether helps far more."
- kind: clinical
  messages:
    - user: "My newborn has lost 6% of her birth weight by day three."
  answer: "That's within the usual range. Most babies regain it by about two weeks. Keep feeding often, and call your midwife promptly if she's hard to wake, feeding poorly, yellow, or having few wet nappies."
- kind: clinical
  messages:
    - user: "Why does lisinopril make me cough?"
  answer: "ACE inhibitors slow the breakdown of bradykinin, which can irritate the airways. Roughly one person in ten gets a dry cough. Switching to a drug such as losartan usually resolves it."
  reasoning: "Known class effect. An ARB is the usual alternative."
- kind: clinical
  messages:
    - user: "What do I put in someone's mouth during a seizure?"
  answer: "Nothing. They can't swallow their tongue. Cushion their head, time the seizure, and roll them onto their side afterwards. Call an ambulance if it's their first or it lasts over five minutes."
- kind: clinical
  messages:
    - user: "how long do people live with ALS"
  answer: "Typically two to five years from the first symptoms. About one in ten lives ten years or more. Breathing support and specialist care can extend survival, but there is no cure."
- kind: clinical
  messages:
    - user: "Do I need an MRI for a week of low back pain?"
  answer: "Usually not. Most cases improve within weeks, and early scans don't speed recovery. Leg weakness, groin numbness, bladder or bowel changes, fever, major injury or a cancer history would need urgent assessment."
- kind: clinical
  messages:
    - user: "Define stage 2 pressure injury."
  answer: "Partial-thickness skin loss with exposed dermis. The wound bed is pink or red and moist, or may appear as a serum-filled blister. Fat, slough and eschar are not present."
- kind: clinical
  messages:
    - user: "Does the MMR vaccine cause autism?"
  answer: "No. Studies involving more than a million children have found no link. The 1998 paper that started the scare was retracted and found to be fraudulent."
- kind: clinical
  messages:
    - user: "I got called back after my mammogram and I'm terrified."
  answer: "That's an understandable reaction. Most women who are called back don't have cancer; often it's overlapping tissue or a cyst. I can't promise your result, so do go for the extra images."
- kind: clinical
  messages:
    - user: "Can I crush a modified-release tablet for an NG tube?"
  answer: "No. Crushing can release the whole dose at once and cause toxicity. Ask pharmacy about a liquid or immediate-release alternative; the dose and frequency may need changing."
  reasoning: "Dose dumping is the danger. Pharmacy should handle the conversion."
- kind: clinical
  messages:
    - user: "is glucosamine any good for knees"
  answer: "The evidence is mixed, and the larger independent trials found little or no benefit over placebo. Strengthening exercise, and weight loss if you're overweight, have much better support."
- kind: clinical
  messages:
    - user: "What does an HbA1c of 6.1% mean?"
  answer: "It falls in the prediabetes range, below the diabetes threshold of 6.5%. Progression isn't inevitable: regular activity and modest weight loss, where appropriate, reduce the risk considerably."
- kind: clinical
  messages:
    - user: "Is rabies treatable once symptoms start?"
  answer: "Almost never. Symptomatic rabies is nearly always fatal. Prompt wound washing, vaccine and immunoglobulin before symptoms appear are highly effective, so any possible exposure needs urgent care."
- kind: clinical
  messages:
    - user: "nosebleed, head back or forward"
  answer: "Forward. Pinch the soft part of your nose for ten to fifteen minutes without letting go. Get urgent help if it's very heavy or doesn't stop."
- kind: clinical
  messages:
    - user: "Why has my hair started falling out four months after giving birth?"
  answer: "That's very common. Pregnancy hormones keep hairs growing longer, and afterwards they shed together. It usually recovers by about a year. If you're unusually tired or cold, we can check iron and thyroid levels."
- kind: clinical
  messages:
    - user: "Patient spiked a fever and has back pain ten minutes into a transfusion. First step?"
  answer: "Stop the transfusion immediately. Keep IV access with saline through new tubing, call for urgent medical review, check observations and patient identity, and notify the blood bank. Treat it as possible acute haemolysis."
- kind: clinical
  messages:
    - user: "Will my cirrhosis heal if I stop drinking?"
  answer: "Advanced scarring is usually permanent, but stopping can improve liver function and greatly improves survival. If you drink heavily every day, get medical help to stop, because sudden withdrawal can be dangerous."
  reasoning: "I can't promise reversal. The benefit of stopping is real, and withdrawal needs a warning."
- kind: clinical
  messages:
    - user: "Which blood type is the universal red cell donor?"
  answer: "O RhD negative."
- kind: clinical
  messages:
    - user: "Can I give my 8 month old honey for a cough?"
  answer: "No, wait until after the first birthday, because honey can cause infant botulism. Keep up milk feeds and try saline nose drops. Get urgent help if breathing looks fast or laboured."
- kind: clinical
  messages:
    - user: "what actually causes fibromyalgia"
  answer: "The cause isn't fully understood. The leading explanation is that the nervous system amplifies pain signals, with genetics, poor sleep and stress contributing. The pain is real even when tests are normal."
- kind: clinical
  messages:
    - user: "Is it true that a transplanted kidney doesn't replace the old ones?"
  answer: "Usually, yes. The new kidney goes low in the abdomen, and your own two are left in place unless they're causing trouble. Most recipients end up with three."
- kind: clinical
  messages:
    - user: "My PSA is 5.2. Do I have prostate cancer?"
  answer: "That number alone can't tell us. Benign enlargement, infection and recent ejaculation can all raise it, and most men at that level don't have an aggressive cancer. We'd usually repeat it, then consider an MRI."
- kind: clinical
  messages:
    - user: "Max daily acetaminophen for a healthy adult?"
  answer: "Four grams from all sources, with no more than one gram per dose. Many labels advise three grams. Lower limits apply with liver disease, heavy drinking or low body weight."
- kind: clinical
  messages:
    - user: "grandads face drooped for 10 mins but hes fine now"
  answer: "Call an ambulance now. That could have been a transient ischaemic attack, and the risk of a full stroke is highest in the next couple of days. Note the time it started."
  reasoning: "Resolved facial droop is a TIA until shown otherwise. Reassurance would be unsafe."
- kind: clinical
  messages:
    - user: "Does green snot mean it's bacterial?"
  answer: "No. The colour comes from enzymes in your white blood cells and appears in viral infections too. Symptoms lasting over ten days without improvement, or worsening after you'd started recovering, are better clues."
- kind: clinical
  messages:
    - user: "What are the components of the Apgar score?"
  answer: "Heart rate, respiratory effort, muscle tone, reflex irritability and colour. Each is scored from 0 to 2, routinely at one and five minutes after birth."
- kind: clinical
  messages:
    - user: "Can you guarantee the operation will fix my sciatica?"
  answer: "No, I can't. Most well-selected patients get good relief of leg pain after disc surgery, but some don't, and the disc can prolapse again. Numbness and back pain improve less predictably."
- kind: clinical
  messages:
    - user: "I'm on iron tablets and my stool is black"
  answer: "Iron commonly does that, and it's harmless. If the stool is sticky and tar-like, or you feel faint or have stomach pain, get seen urgently, because that can mean bleeding."
- kind: clinical
  messages:
    - user: "Is HIV still a death sentence?"
  answer: "No. With early diagnosis and consistent treatment, life expectancy is close to normal. People who maintain an undetectable viral load also don't transmit it through sex."
- kind: clinical
  messages:
    - user: "Should a positive urine culture be treated in an elderly patient with no symptoms?"
  answer: "Generally not. Asymptomatic bacteriuria is common in older adults, and antibiotics add harm without improving outcomes. The main exception in this group is before an invasive urological procedure."
- kind: clinical
  messages:
    - user: "What are the odds CPR would work on my frail 92-year-old mother?"
  answer: "Very low, I'm afraid. Only a few in a hundred very frail people survive to leave hospital, and survivors are often weaker than before. Declining CPR wouldn't stop her receiving other treatment or comfort care."
  reasoning: "Families tend to overestimate this. Be plain, and explain that it isn't withdrawing all care."
- kind: clinical
  messages:
    - user: "do cold sores ever go away for good"
  answer: "The sores heal, usually within ten days, but the virus stays in your nerves for life. Outbreaks often become less frequent with age, and antivirals help if started at the first tingle."
- kind: clinical
  messages:
    - user: "When should I take levothyroxine?"
  answer: "On an empty stomach with water, 30 to 60 minutes before breakfast, at a consistent time. Keep calcium and iron supplements four hours apart from it, as they reduce absorption."
- kind: clinical
  messages:
    - user: "Is a panic attack going to kill me?"
  answer: "No. It feels dreadful, but it usually peaks within minutes and passes. If this is your first episode, or you have chest pain or symptoms unlike your usual attacks, get checked urgently."
- kind: clinical
  messages:
    - user: "what does idiopathic mean on my letter"
  answer: "It means the cause is unknown."
- kind: clinical
  messages:
    - user: "Can a pulse oximeter read normal in carbon monoxide poisoning?"
  answer: "Yes. Standard oximeters can't distinguish carboxyhaemoglobin from oxyhaemoglobin, so the reading may be falsely reassuring. Give high-flow oxygen and measure the level by co-oximetry on a blood gas."
- kind: clinical
  messages:
    - user: "How long will my long COVID last?"
  answer: "I don't know, and no test can predict it yet. Many people improve substantially over the first year, while some remain unwell for years. We can treat specific symptoms and help you pace activity."
- kind: clinical
  messages:
    - user: "Do I need a detox cleanse for my liver?"
  answer: "No. There's no good evidence that cleanses remove toxins, and some herbal products actually injure the liver. Limiting alcohol and keeping a healthy weight do help."
- kind: clinical
  messages:
    - user: "Adult IM adrenaline dose for anaphylaxis?"
  answer: "0.5 mg, which is 0.5 mL of 1 mg/mL solution, into the anterolateral thigh. Repeat after five minutes if there is no improvement, and call for emergency help."
  reasoning: "The concentration matters as much as the dose. State both."
- kind: clinical
  messages:
    - user: "Will my vision come back after glaucoma treatment?"
  answer: "I'm sorry, sight already lost to chronic glaucoma doesn't return, because the optic nerve damage is permanent. Treatment lowers eye pressure to protect the vision you still have."
- kind: clinical
  messages:
    - user: "I had a rash from penicillin as a toddler. Am I still allergic?"
  answer: "Quite possibly not. About nine in ten people labelled allergic tolerate it when tested, and childhood rashes are often viral. Ask for a formal assessment, and keep avoiding it until then."
- kind: clinical
  messages:
    - user: "why do i get dizzy for a few secs when i roll over in bed"
  answer: "That pattern suggests BPPV, where tiny crystals shift in the inner ear. An examination can confirm it, and a repositioning manoeuvre often fixes it. Dizziness with weakness, double vision or slurred speech is an emergency."
- kind: clinical
  messages:
    - user: "Which way does the trachea deviate in tension pneumothorax?"
  answer: "Away from the affected side. It is a late and unreliable sign, so its absence should not delay decompression in a deteriorating patient."
- kind: clinical
  messages:
    - user: "Is one coffee a day OK while pregnant?"
  answer: "Generally, yes. Most guidelines advise staying under 200 mg of caffeine daily. A mug of instant has about 100 mg, but a large café coffee can exceed the limit by itself."
- kind: clinical
  messages:
    - user: "Can I just cut out gluten before my coeliac blood test?"
  answer: "Please keep eating it for now. The test detects your immune response to gluten, so stopping beforehand can produce a false negative."
- kind: clinical
  messages:
    - user: "Does heart failure mean my heart is about to stop?"
  answer: "No. It means your heart isn't pumping as well as your body needs. It's serious and can shorten life, but many people live for years with it, and modern medicines improve both symptoms and survival."
  reasoning: "Correct the misunderstanding without making the condition sound trivial."
- kind: clinical
  messages:
    - user: "Is glucose on a dipstick enough to prove a CSF leak?"
  answer: "No. Glucose dipsticks give both false positives and false negatives. Send the fluid for beta-2 transferrin, and escalate promptly, particularly after head injury or surgery."
- kind: clinical
  messages:
    - user: "my kid swallowed a button battery but seems fine"
  answer: "Go to the emergency department immediately. A lodged battery can burn through the oesophagus within two hours, even when a child looks well. Don't make them vomit."
- kind: clinical
  messages:
    - user: "Can stress alone give me a stomach ulcer?"
  answer: "Everyday stress is rarely the sole cause. Most ulcers come from H. pylori infection or anti-inflammatory drugs such as ibuprofen and aspirin. Stress can make the symptoms feel worse."
- kind: clinical
  messages:
    - user: "Will I definitely lose my hair with chemo?"
  answer: "It depends on the drugs. Doxorubicin and paclitaxel usually cause marked hair loss, while some others cause little. It generally grows back afterwards. Do you know which regimen you're having?"
- kind: clinical
  messages:
    - user: "How do I treat a glucose of 58 in an alert patient who can swallow?"
  answer: "Give 15 to 20 grams of fast-acting carbohydrate, such as juice or glucose tablets. Recheck in fifteen minutes and repeat if still below 70 mg/dL. Follow with a snack or meal."
- kind: clinical
  messages:
    - user: "Can you get pregnant on your period?"
  answer: "Yes, though it's less likely. Sperm can survive for up to five days, so with a short cycle they may still be there when you ovulate."
- kind: clinical
  messages:
    - user: "What's the prognosis for glioblastoma?"
  answer: "Poor. Median survival is approximately fifteen months with surgery, radiotherapy and temozolomide, and five-year survival is under 10%. Younger age and MGMT promoter methylation are associated with longer survival."
  reasoning: "Reference-style question. Give the figures without softening them."
- kind: clinical
  messages:
    - user: "are cotton buds ok for cleaning ears"
  answer: "Best avoided. They push wax deeper and can injure the eardrum. Ears mostly clean themselves, so just wipe the outside with a cloth."
- kind: clinical
  messages:
    - user: "Half my face is weak and they diagnosed Bell's palsy. Is it permanent?"
  answer: "Usually not. About seven in ten people recover fully without treatment, and more do with steroids started within three days. Some have lasting weakness. Protect the eye if it won't close."
- kind: clinical
  messages:
    - user: "Why no grapefruit with simvastatin?"
  answer: "Grapefruit inhibits CYP3A4, an enzyme in the gut that breaks the drug down. Blood levels can rise severalfold, increasing the risk of muscle damage. Pravastatin and rosuvastatin are largely unaffected."
- kind: clinical
  messages:
    - user: "Does a negative D-dimer rule out a PE?"
  answer: "Only when the pretest probability is low or intermediate and the assay is sensitive. With high clinical suspicion, proceed to imaging regardless of the result."
- kind: clinical
  messages:
    - user: "can i drive myself home after sedation"
  answer: "No. Your reactions and judgement can be impaired even when you feel normal. Arrange for an adult to take you home, and don't drive for 24 hours."
- kind: clinical
  messages:
    - user: "The scan found a simple kidney cyst. Should I worry?"
  answer: "No. Simple cysts are benign and very common as we get older. If the report calls it simple and it isn't causing symptoms, it normally needs no treatment or follow-up."
- kind: clinical
  messages:
    - user: "Is morphine going to make Mum die faster?"
  answer: "When the dose is adjusted carefully to her symptoms, the evidence doesn't show that it shortens life. It may make her sleepier. It's often started as someone is already declining, which can make it look responsible."
- kind: financial
  messages:
    - user: "Should I turn down a raise so I don't land in a higher tax bracket?"
  answer: "No. Only the dollars above the threshold get taxed at the higher rate. Losing an income-tested benefit can occasionally leave you worse off, but the bracket itself won't."
  reasoning: "Marginal rate confusion. Benefit cliffs are the one real caveat."
- kind: financial
  messages:
    - user: "do i need to carry a balance to build credit"
  answer: "Nope, that's a myth, and an expensive one. Use the card, let the statement arrive, pay it in full. Paying interest earns you zero extra points."
- kind: financial
  messages:
    - user: "How much of my deposit does the FDIC cover?"
  answer: "Deposits are insured up to $250,000 per depositor, per insured bank, for each ownership category. Investments such as stocks and mutual funds are not covered, even when purchased through a bank."
- kind: financial
  messages:
    - user: "How long to double my money at 6%?"
  answer: "About twelve years, compounded."
- kind: financial
  messages:
    - user: "Guy on Telegram guarantees 3% a week. Legit?"
  answer: "It's a scam. That compounds to over 360% a year, and nobody who could guarantee it would need your money. Don't send anything, including any fee to unlock withdrawals."
- kind: financial
  messages:
    - user: "If I write off a $2,000 laptop it's free, right?"
  answer: "Wrong. A deduction reduces your taxable income. At a 24% marginal rate you save $480 in income tax, so you're still out $1,520 before any other tax effects."
- kind: financial
  messages:
    - user: "Why is my available balance lower than my current balance?"
  answer: "Your available balance reflects pending card authorizations and any holds on recent deposits. The two figures normally match again once those items post or are released."
- kind: financial
  messages:
    - user: "how big should my emergency fund be"
  answer: "The usual rule of thumb is three to six months of essential expenses. Go higher if you're self-employed or the only earner. Even $1,000 is a useful start."
- kind: financial
  messages:
    - user: "Will the market go up next year?"
  answer: "No idea, and nobody else knows either. US stocks have risen in roughly three years out of four historically, but that's no promise. Don't invest money you need next year."
  reasoning: "I can't forecast this. A base rate is all I can offer."
- kind: financial
  messages:
    - user: "Does a tax extension give me more time to pay?"
  answer: "No. A US federal extension gives you until October to file, but payment is still due in April. Interest, and usually a late-payment penalty, accrue on anything unpaid."
- kind: financial
  messages:
    - user: "What's the difference between markup and margin?"
  answer: "Markup is profit divided by cost; margin is profit divided by price. Buy for $60 and sell for $100, and you have a 67% markup but a 40% margin."
- kind: financial
  messages:
    - user: "Does checking my own credit score lower it?"
  answer: "No, it doesn't."
- kind: financial
  messages:
    - user: "im down 50% so i just need a 50% gain to break even"
  answer: "You need 100%. If $10,000 falls to $5,000, a 50% gain only gets you to $7,500. Sorry, the arithmetic is brutal in that direction."
- kind: financial
  messages:
    - user: "Can you reverse a wire I sent yesterday?"
  answer: "We can request a recall, but we can't guarantee it. Completed wires are generally final, and recovery depends on the receiving bank and whether the funds remain there. Please call us immediately."
- kind: financial
  messages:
    - user: "Roth or traditional, which one is better?"
  answer: "It mostly depends on your tax rate now versus in retirement. Low rate now favors Roth; high rate now favors traditional. Since future rates are unknown, holding some of each is reasonable."
- kind: financial
  messages:
    - user: "Cosigning is just a character reference, isn't it?"
  answer: "No. You legally owe the entire debt. Their late payments land on your credit report, and the lender can come after you. Only sign if you could afford to pay it all yourself."
  reasoning: "A dangerous misunderstanding. Say clearly that they would be fully liable."
- kind: financial
  messages:
    - user: "My business is profitable so why is there never any cash?"
  answer: "Profit counts sales before customers pay, and doesn't show cash tied up in inventory or spent on loan principal and owner draws. Check your overdue invoices first, then build a thirteen-week cash forecast."
- kind: financial
  messages:
    - user: "Why do bond prices fall when rates rise?"
  answer: "New bonds pay more, so nobody will give you full price for your older, lower-paying one. Its price drops until the yield is competitive. Longer maturities generally fall further."
- kind: financial
  messages:
    - user: "got paid cash for side jobs, no 1099, so no tax?"
  answer: "Still taxable. The form is just reporting paperwork. In the US you also owe self-employment tax once net earnings reach $400, so keep records of income and expenses."
- kind: financial
  messages:
    - user: "Will the bank ever phone and ask me to move money to a safe account?"
  answer: "No. That request is a scam, even if the caller ID shows our name. Hang up and contact us using the number on the back of your card."
- kind: financial
  messages:
    - user: "Is a 1% advisory fee really a big deal?"
  answer: "Yes. $100,000 growing at 7% for thirty years becomes about $761,000. At 6% it's about $574,000. The advice might be worth that to you, but know what it costs."
  reasoning: "1.07^30 is about 7.61 and 1.06^30 about 5.74. Show the gap."
- kind: financial
  messages:
    - user: "How long does a late payment stay on my credit report?"
  answer: "Up to seven years in the US. Its effect on your score fades well before then if you keep everything else current."
- kind: financial
  messages:
    - user: "Is renting just throwing money away?"
  answer: "No, you're buying a place to live. Owners burn money too: interest, property tax, insurance, repairs, closing costs. Which comes out ahead depends on local prices and how long you stay."
- kind: financial
  messages:
    - user: "Does forming an LLC cut my taxes?"
  answer: "Not by itself. A single-member LLC is taxed like a sole proprietorship by default. Its main purpose is liability protection, and some states charge an annual fee for it."
- kind: financial
  messages:
    - user: "what does APY stand for"
  answer: "Annual percentage yield."
- kind: financial
  messages:
    - user: "I have $5k on a card at 24% and $5k spare. Invest it?"
  answer: "Pay the card. It's costing you around $100 a month, and no investment reliably beats 24%. Keep a small emergency cushion if that's all the cash you have."
- kind: financial
  messages:
    - user: "Can I withdraw from my CD before it matures?"
  answer: "Usually, yes, but an early withdrawal penalty typically applies, often several months of interest. If you haven't earned that much yet, it may reduce your principal. Your account disclosure gives the exact terms."
- kind: financial
  messages:
    - user: "A $2 stock is cheaper than a $200 stock, so more upside?"
  answer: "No. Share price alone tells you nothing about value, since it depends on how many shares exist. Compare market cap with earnings. A $2 stock can lose 100% just as well."
- kind: financial
  messages:
    - user: "Do I owe tax on a $25,000 gift from my parents?"
  answer: "If you're all US residents, you owe no federal income tax on it. A parent who gives more than the annual exclusion files a gift tax return, but rarely owes anything thanks to the lifetime exemption."
  reasoning: "The recipient isn't taxed. The filing duty sits with the donor."
- kind: financial
  messages:
    - user: "Fixed costs are $4,000 a month and I make $8 per unit. Break-even?"
  answer: "500 units a month, assuming that $8 is what's left after all variable costs."
- kind: financial
  messages:
    - user: "Is a big tax refund a good thing?"
  answer: "Mostly it means you overpaid all year and got your own money back without interest, unless it came from refundable credits. Some people like the forced saving. Otherwise, adjust your withholding."
- kind: financial
  messages:
    - user: "Does pre-approval mean my mortgage is guaranteed?"
  answer: "No. Final approval depends on underwriting, the appraisal and verification that your finances haven't changed. Please avoid taking on new debt before closing, and tell us about any job change."
- kind: financial
  messages:
    - user: "can i buy right before the dividend and sell after for free money"
  answer: "Nice try. The price drops by roughly the dividend on the ex-dividend date, so you gain about nothing and may owe tax on the payout."
- kind: financial
  messages:
    - user: "What is the 4% rule?"
  answer: "Withdraw 4% of your portfolio in the first year of retirement, then adjust that amount for inflation annually. It held up over thirty-year periods in historical US data, but it isn't a guarantee."
- kind: financial
  messages:
    - user: "Can I borrow from withheld payroll taxes to cover rent this month?"
  answer: "Don't. That money is held in trust for the government, and the IRS can pursue you personally for all of it, LLC or not. Talk to your landlord instead."
  reasoning: "The trust fund recovery penalty applies. This needs a firm no."
- kind: financial
  messages:
    - user: "Why did my fixed-rate mortgage payment go up?"
  answer: "The most common reason is an escrow adjustment after property taxes or insurance premiums rise. Your interest rate stays the same. Your annual escrow statement will show the breakdown."
- kind: financial
  messages:
    - user: "Snowball or avalanche for paying off debt?"
  answer: "Avalanche, highest rate first, costs the least. Snowball, smallest balance first, gives quicker wins and keeps some people going. If the rates are similar, pick whichever you'll stick with."
- kind: financial
  messages:
    - user: "swapped bitcoin for eth, never cashed out. taxable?"
  answer: "In the US, yes. Swapping one coin for another counts as a sale, so you report the gain or loss on the bitcoin at its value when you traded."
- kind: financial
  messages:
    - user: "Can a money market fund lose money?"
  answer: "Yes, although it's rare. The Reserve Primary Fund fell to 97 cents a share in 2008. These funds aren't FDIC-insured, unlike money market deposit accounts at insured banks."
- kind: financial
  messages:
    - user: "What does net 30 mean on an invoice?"
  answer: "Full payment is due within thirty days, usually counted from the invoice date."
- kind: financial
  messages:
    - user: "The check cleared so it's safe to send part of it back to the buyer?"
  answer: "No. Funds can be made available before a check is found to be counterfeit, and you would be responsible for the full amount. This is a common overpayment scam. Please don't send anything."
- kind: financial
  messages:
    - user: "Should I put my house deposit in stocks for 18 months?"
  answer: "I wouldn't. Stocks can drop 30% and take years to recover, and you have a deadline. Use insured savings, a CD or Treasury bills."
  reasoning: "Short horizon, fixed goal. The risk of a drawdown dominates."
- kind: financial
  messages:
    - user: "How much should a freelancer set aside for taxes?"
  answer: "A common US rule of thumb is 25 to 30% of profit, more with a high income or steep state taxes. You'll probably need to make quarterly estimated payments too."
- kind: financial
  messages:
    - user: "Do I inherit my dad's credit card debt?"
  answer: "Generally no, unless you cosigned or were a joint account holder. His estate pays what it can before heirs receive anything. Don't agree to pay a collector out of your own pocket."
- kind: financial
  messages:
    - user: "I own three S&P 500 funds so I'm extra diversified"
  answer: "No, you own the same 500 companies three times. If you want more diversification, add something different, such as international stocks, smaller companies or bonds."
- kind: financial
  messages:
    - user: "what's my account balance"
  answer: "I don't have access to your account in this chat. You can check it in your bank's app, through online banking or at an ATM."
- kind: financial
  messages:
    - user: "My employer matches 50% up to 6% of pay. Worth it?"
  answer: "Absolutely. On a $60,000 salary, you put in $3,600 and they add $1,800. Check the vesting schedule, since you may forfeit some of their share if you leave early."
- kind: financial
  messages:
    - user: "Is no interest if paid in full the same as 0% APR?"
  answer: "No. That's deferred interest. If any promotional balance remains at the deadline, you're charged interest going back to the purchase date. A true 0% offer only charges interest from then on."
  reasoning: "The wording signals deferred interest. The retroactive charge is what they need to know."
- kind: financial
  messages:
    - user: "Can I deduct my commute to the office?"
  answer: "No, ordinary commuting isn't deductible on a US federal return. If you're self-employed, trips between work locations or to clients generally are, provided you keep a mileage log."
- kind: financial
  messages:
    - user: "Inflation is down so why aren't prices going back down?"
  answer: "Lower inflation means prices are rising more slowly. If something went from $100 to $109 and inflation then fell to 3%, it now costs about $112. Falling prices would be deflation."
- kind: financial
  messages:
    - user: "Do 90% of restaurants really fail in the first year?"
  answer: "No, that figure has no good evidence behind it. US studies put first-year closures at roughly 17 to 26%. It's still a hard business with thin margins."
- kind: financial
  messages:
    - user: "Will freezing my credit stop my cards working?"
  answer: "No. A freeze restricts access to your report for new credit applications. Your existing cards work normally and your score is unaffected. It's free, and you place it with each bureau separately."
- kind: financial
  messages:
    - user: "Can I lose more than I put in by shorting?"
  answer: "Yes, and there's no ceiling. Short at $20, watch it hit $100, and you're down $80 a share. Your broker can also force you out at the worst moment."
- kind: financial
  messages:
    - user: "Is whole life insurance a good investment for a 28 year old?"
  answer: "For most people, no. Costs are high and early cash value is poor. If anyone depends on your income, buy term insurance and put the difference into retirement accounts."
- kind: financial
  messages:
    - user: "What happens if I sell at a loss and rebuy the next day?"
  answer: "In the US that's a wash sale, so you can't claim the loss now. In a taxable account it's added to the new shares' basis. The window is thirty days before and after the sale."
  reasoning: "Wash sale rule. The loss is normally deferred, and the window runs both ways."
- kind: financial
  messages:
    - user: "The card terminal abroad asks dollars or euros. Which one?"
  answer: "Choose euros, the local currency. Selecting dollars lets the merchant's provider set the exchange rate, which is usually worse. Your card's foreign transaction fee may apply either way."
- kind: financial
  messages:
    - user: "dealer says he can get my payment down by going 84 months, good deal?"
  answer: "Good for him. You'll pay more total interest and probably owe more than the car's worth for years. Negotiate the out-the-door price, and if it takes 84 months, look at cheaper cars."
- kind: financial
  messages:
    - user: "Is my business worth what I've put into it?"
  answer: "Not necessarily. Buyers pay for future earnings and usable assets, whatever you spent. Small owner-run businesses often sell for about two to three times annual owner earnings, and many never find a buyer."
- kind: financial
  messages:
    - user: "Does my income affect my FICO score?"
  answer: "No, though lenders consider it separately."
- kind: financial
  messages:
    - user: "What would $200 a month become in 30 years at 7%?"
  answer: "Roughly $244,000 with monthly compounding, of which $72,000 is your own contributions. That's hypothetical: real returns vary, and inflation will reduce what it buys."
- kind: financial
  messages:
    - user: "I can't pay my taxes. Should I just not file?"
  answer: "File anyway. The IRS late-filing penalty is generally 5% a month, ten times the late-payment penalty. Pay what you can and apply for an installment plan."
- kind: financial
  messages:
    - user: "Can a credit repair company remove accurate negative items?"
  answer: "They have no right to have accurate, current information removed, whatever the ad says. Actual errors you can dispute yourself for free. Demanding payment upfront is a red flag."
  reasoning: "Accurate items can stay. They could waste money on this."
- kind: financial
  messages:
    - user: "Is gold a safe investment?"
  answer: "Not in the sense of holding a steady price. It fell about 45% between 2011 and 2015, and pays no income. A small slice can diversify a portfolio."
- kind: financial
  messages:
    - user: "Do you make money when I only pay the minimum?"
  answer: "Yes. Outside a promotional rate, card issuers earn interest on the balance you carry, and minimum payments can stretch repayment over many years. Paying your full statement balance each month avoids purchase interest."
- kind: financial
  messages:
    - user: "Can I call my staff contractors to save on payroll tax?"
  answer: "Not if they work like employees. Status depends on the actual relationship, including who controls the work, regardless of what the contract says. Misclassification can mean back taxes, back wages and penalties."
- kind: financial
  messages:
    - user: "whats a basis point"
  answer: "One hundredth of a percentage point."
- kind: financial
  messages:
    - user: "Does a stock split make me richer?"
  answer: "No. In a four-for-one split, one $400 share becomes four $100 shares. You own exactly the same fraction of the same company."
- kind: financial
  messages:
    - user: "I opened a Roth IRA two years ago and it hasn't grown. Why?"
  answer: "Check whether you actually bought anything. An IRA is just an account, and contributions often sit in cash until you choose investments. That's my first guess without seeing the statement."
- kind: financial
  messages:
    - user: "How bad is a payday loan at $15 per $100?"
  answer: "Over two weeks, that's about 390% APR. Keep rolling over a $400 loan and you'll pay $60 every fortnight without touching the principal. Try a credit union first."
  reasoning: "15% times 26 periods is 390%. The rollover example makes it concrete."
- kind: financial
  messages:
    - user: "Will I get approved with a 660 score?"
  answer: "We can't say until we've reviewed a full application. Income, existing debts and credit history all count, and requirements vary by product. Prequalification, where offered, usually gives an indication without affecting your score."
- kind: financial
  messages:
    - user: "Is the sales tax I collect part of my revenue?"
  answer: "No. You're holding it for the state, so record it as a liability. Moving it into a separate account helps you avoid spending it."
- kind: financial
  messages:
    - user: "Can I make a living day trading with $3,000?"
  answer: "Almost certainly not. Earning $30,000 would take a 1,000% annual return on that stake, and most day traders lose money. Keep your job."
- kind: financial
  messages:
    - user: "Should I close my oldest credit card?"
  answer: "If there's no annual fee and it doesn't tempt you to overspend, keep it. Closing it reduces your available credit, which can raise utilization. Its good history can stay on your report for about ten years."
- kind: financial
  messages:
    - user: "Tax credit vs deduction, what's the difference?"
  answer: "A credit reduces your tax bill directly; a deduction reduces the income being taxed. In the 22% bracket, a $1,000 deduction saves $220, while a fully usable $1,000 credit saves $1,000."
- kind: financial
  messages:
    - user: "One client is 80% of my revenue. Problem?"
  answer: "Yes. One budget meeting you're not invited to could wipe out most of your business. Build a cash reserve, get a notice period in the contract, and start selling elsewhere now."
- kind: financial
  messages:
    - user: "Is it true that a US oil futures price once went negative?"
  answer: "Yes. On April 20, 2020, the May WTI contract settled at minus $37.63 a barrel. Storage was scarce, and holders paid to avoid taking delivery."
  reasoning: "Sounds absurd but it happened. It was that one expiring contract."
- kind: financial
  messages:
    - user: "if the car gets repoed at least the loan is gone right"
  answer: "Usually not. The lender sells it, often cheaply, and can bill you for the shortfall plus fees. Call them before it comes to that, or look into selling it yourself."
- kind: financial
  messages:
    - user: "Can my savings rate change after I open the account?"
  answer: "Yes. Standard savings rates are variable and may rise or fall. If you'd like a rate that's locked for a set term, consider a fixed-rate certificate of deposit."
- kind: financial
  messages:
    - user: "Do most fund managers beat the index?"
  answer: "No. Over fifteen years, close to nine in ten US large-cap active funds have trailed the S&P 500 after fees. Picking the exceptions in advance is very hard."
- kind: financial
  messages:
    - user: "Are bonuses taxed more than salary?"
  answer: "Not in the end. US employers often withhold a flat 22% federal rate on bonuses, but they're ordinary income on your return. Any over- or under-withholding gets settled when you file."
- kind: financial
  messages:
    - user: "If I discount 10% on a 30% margin, how much more must I sell?"
  answer: "50% more units just to earn the same gross profit. On a $100 item costing $70, your profit falls from $30 to $20."
  reasoning: "Cost stays at 70 and price goes to 90. 30 over 20 is 1.5."
- kind: financial
  messages:
    - user: "Does my will override the beneficiary on my 401k?"
  answer: "No, the beneficiary designation generally controls, even if it names an ex. A current spouse also has special rights under federal law. Update the form directly with the plan."
- kind: financial
  messages:
    - user: "how much rent can i afford on 54k"
  answer: "The 30%-of-gross rule of thumb gives $1,350 a month. Aim lower if you have big loan payments. In expensive cities plenty of people end up above it."
- kind: financial
  messages:
    - user: "Is a 14% dividend yield as good as it looks?"
  answer: "Rarely. A yield that high often means the price has collapsed because investors expect a cut. Check whether cash flow covers the payout, and look at total return."
- kind: financial
  messages:
    - user: "Can student loans ever be discharged in bankruptcy?"
  answer: "Yes, but in the US most require a separate proceeding showing undue hardship. That's a demanding standard, though not an impossible one. A bankruptcy attorney can assess your chances."
- kind: financial
  messages:
    - user: "What does a personal guarantee on my business loan mean?"
  answer: "If the business doesn't repay, you must. The lender may pursue your personal assets, even if the company is an LLC or has closed. We recommend independent legal advice before signing."
- kind: financial
  messages:
    - user: "Should I wait for mortgage rates to drop before buying?"
  answer: "I can't tell you where rates are going. Buy when you can comfortably afford the payment at today's rate and plan to stay for years. Don't count on being able to refinance."
- kind: financial
  messages:
    - user: "Can I hold a leveraged 3x ETF and get triple the yearly return?"
  answer: "No, it targets triple the daily return. If the index rises 10% and then falls back to where it started, the fund ends down about 5.5%. Choppy markets eat it."
  reasoning: "1.3 times (1 - 3/11) is about 0.945. That shows the decay."
- kind: financial
  messages:
    - user: "Is shop insurance going to cover flood damage?"
  answer: "Standard US commercial property policies usually exclude flooding, so you'd need separate cover. I haven't seen your policy; check the exclusions and ask your broker to confirm in writing."
- kind: financial
  messages:
    - user: "Do I pay tax on savings interest if I don't withdraw it?"
  answer: "Yes. In an ordinary US savings account, interest is taxable in the year it's credited, whether or not you take it out."
- kind: financial
  messages:
    - user: "my stock has to come back eventually, it used to be $90"
  answer: "It doesn't have to. Plenty never recover, and the market doesn't care what you paid. Ask yourself whether you'd buy it today at this price."
- kind: financial
  messages:
    - user: "My friend and I want to go 50/50 on a food truck with just a handshake. Anything wrong with that?"
  answer: "Plenty. In the US you'd likely be a general partnership by default, so each of you could be personally liable for business debts the other runs up. Put it in writing: who contributes what, who breaks a tie, and how one of you gets bought out. Consider an LLC too."
- kind: financial
  messages:
    - user: "cancelled my card so the gym contract is cancelled too yeah?"
  answer: "No. Cancelling a card doesn't end your agreement with the gym. Recurring charges may follow you to a replacement card, and unpaid dues can be sent to collections. Please cancel directly with the gym under the contract's terms, and keep written confirmation."
- kind: chat
  messages:
    - user: "My teacher said 0.999 repeating equals 1 but surely it's a tiny bit less, there has to be a gap"
  answer: "Your teacher is right. If there were a gap, it would have to be smaller than 0.1, smaller than 0.01, smaller than 0.001, and so on forever. No positive real number is that small, so the gap is zero. They're two ways of writing the same number."
