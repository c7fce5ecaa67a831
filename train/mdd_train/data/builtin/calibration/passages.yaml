# Model-written. Every case is fictional.
- id: noodle-bar-listing
  messages:
    - system: "Write objective overviews of local businesses using only the structured data supplied."
    - user: |-
        {"name": "Copper Ladle Noodle Bar", "city": "Port Averil", "categories": ["Noodles", "Taiwanese"], "hours": {"Monday": "closed", "Tuesday-Saturday": "11:30-21:00", "Sunday": "12:00-18:00"}, "attributes": {"Reservations": false, "TakeOut": true, "OutdoorSeating": false, "WiFi": "free"}, "stars": 4.0, "reviews": [{"stars": 5, "text": "The beef noodle soup is the best I have had in years, and the bowl is so big I took half of it home."}, {"stars": 2, "text": "Waited fifty minutes on the pavement and then the dumplings came out cold. Staff were sweet about it, at least."}, {"stars": 4, "text": "Cheap, loud and cheerful. Go early."}]}
  replies:
    - "Copper Ladle Noodle Bar is a four-star Taiwanese spot in Port Averil, open every day except [[Monday|Sunday]]. It offers takeout and free WiFi, and it [[does not accept|also accepts]] reservations. Customers praise the beef noodle soup and the [[low prices|quiet atmosphere]], although one diner reported a long wait and cold dumplings."
    - "Outdoor seating is [[unavailable|available]] at Copper Ladle."
- id: supplier-delay-email
  messages:
    - user: |-
        What's this email saying?

        Dear Ms Varga,

        I am sorry to tell you that order 7731 will not ship in full on 3 March. A fire at our glaze supplier has stopped production of the blue tiles. The white tiles are unaffected and will leave on schedule; the blue will follow on 24 March. We will pay for the second delivery ourselves and take 8% off the invoice. We cannot offer a substitute colour, as nothing else matches your sample. Should you prefer to cancel, you may do so without penalty until Friday.

        Kind regards,
        Paul Renner, Renner Ceramics
  replies:
    - "Paul Renner is apologising because part of your order is delayed by a [[fire|strike]] at a supplier. The [[blue|white]] tiles will now ship on 24 March, while the rest go out as planned. To make up for it, he is covering the extra delivery and offering [[an 8%|a 15%]] discount."
    - "If you cancel by Friday, you [[won't|will]] be charged a penalty."
- id: bridge-history-passages
  messages:
    - user: |-
        Who built the Sallow Bridge and what happened to it? Use only these passages.

        passage 1: The Sallow Bridge was designed by Edith Marrable and paid for by the wool merchant Josiah Crane. It opened in 1887 after five years of work, replacing a rope ferry.

        passage 2: Built of wrought iron, it came through both wars undamaged. In 1953, however, a drifting barge brought down the central span. No one died.

        passage 3: The bridge was repaired in 1958 and has been closed to motor traffic ever since. Walkers and cyclists cross free of charge.
  replies:
    - "The bridge was designed by [[Edith Marrable|Josiah Crane]] and opened in 1887, taking the place of a ferry. Its middle section collapsed in 1953 after [[a barge hit it|a severe gale]], though nobody was killed. It was mended five years later and today is [[closed|open]] to cars, while pedestrians and cyclists use it for free."
    - "The Sallow Bridge is made of [[iron|stone]]."
- id: auto-repair-listing
  messages:
    - user: |-
        {"business": "Kowal & Daughters Auto", "city": "Redfern Falls", "established": 1994, "hours": {"Monday-Friday": "07:30-17:30", "Saturday": "08:00-12:00", "Sunday": "closed"}, "attributes": {"AppointmentRequired": false, "LoanerCar": true, "Towing": false, "ElectricVehicles": true}, "stars": 3.5, "reviews": [{"stars": 5, "text": "The dealer wanted a whole new gearbox. These folks found a bad sensor and charged me ninety bucks. Honest people."}, {"stars": 1, "text": "Promised in two days, took nine. Nobody ever picks up the phone."}, {"stars": 4, "text": "Final bill matched the estimate to the cent. Waiting room is grubby, bring a book."}]}

        Turn this into a paragraph for a directory.
  replies:
    - "Kowal & Daughters Auto has served Redfern Falls since [[1994|1984]] and is open on weekdays and Saturday mornings. Appointments [[are not|are]] required, and loaner cars are available. Customers value the garage's honesty and accurate estimates, though one said a repair took [[far longer|less time]] than promised and that calls went unanswered."
    - "The garage [[works|does not work]] on electric cars."
- id: product-standup-meeting
  messages:
    - user: |-
        Turn this into minutes.

        Helen: Right, launch date. Are we holding the 12th?
        Marcus: We can't. The security review found two serious bugs. I need until the 26th.
        Helen: Fine, the 26th it is. Android and iPhone together?
        Marcus: iPhone first. Android about a month after.
        Yuki: Then I'll move the press briefing. The ads aren't booked yet, so we lose no money.
        Helen: Good. Did legal okay the new terms?
        Yuki: Yes, signed off yesterday.
        Helen: And I asked upstairs for another tester. They said no. Marcus, you tell the beta users, please.
        Marcus: Will do, today.
  replies:
    - "Here are the key points:\n1. The launch moves to the 26th because of [[security bugs|a legal hold-up]].\n2. The [[iPhone|Android]] app ships first, with the other platform about a month later.\n3. Yuki will reschedule the press briefing, and Marcus will inform beta users.\n4. Helen's request for an extra tester was [[refused|granted]]."
    - "Legal [[has|has not]] approved the new terms."
- id: job-offer-chat
  messages:
    - system: "Summarise conversations in the third person."
    - user: |-
        Aisha: I GOT IT
        Ben: the museum job??
        Aisha: no they rejected me lol. the archive one!
        Ben: amazing!! more money?
        Aisha: bit less actually, but it's four days a week and it's permanent
        Ben: do you have to move
        Aisha: nope, 20 mins on the bus
        Ben: told your boss?
        Aisha: not yet, dreading it. doing it tomorrow. I start on 2 September
        Ben: drinks Saturday, I'm paying
        Aisha: can't, mum's birthday. Sunday?
        Ben: Sunday works. so proud of you
        Aisha: stop it I'll cry on this bus
  replies:
    - "Aisha tells Ben that she has landed a job at [[an archive|a museum]], starting in September. The role is permanent, runs four days a week and pays slightly [[less|more]] than her current one. She [[has not yet|has already]] told her boss. Ben congratulates her and offers to buy drinks to celebrate."
    - "They agree to meet on [[Sunday|Saturday]]."
- id: water-park-listing
  messages:
    - user: |-
        Write a visitor overview based on this record.

        {"name": "Otter Falls Water Park", "season": "May to September", "hours": {"daily": "10:00-18:00"}, "tickets": {"adult": 28, "child": 19, "under_3": 0}, "slides": 9, "attributes": {"HeatedPools": true, "OutsideFoodAllowed": true, "Lockers": "paid", "Parking": "free", "ReEntry": false}, "reviews": [{"stars": 5, "text": "Lifeguards everywhere and really on the ball. Our twins spent all day in the lazy river."}, {"stars": 2, "text": "Changing rooms were filthy by noon and the wave pool was broken for our entire visit."}, {"stars": 4, "text": "Went on a Tuesday and hardly queued at all. Burgers are overpriced."}]}
  replies:
    - "Otter Falls Water Park has [[nine|twelve]] slides and heated pools, and it opens daily from May to September. Parking is free, and visitors [[may|may not]] bring their own food. Reviews are mixed: families found the lifeguards [[attentive|inattentive]], while one guest reported dirty changing rooms and a wave pool that was out of order."
    - "Lockers at the park [[cost extra|are free]]."
- id: bookshop-cafe-listing
  messages:
    - user: |-
        Give me a quick overview.

        {"name": "Marginalia", "categories": ["Used books", "Cafe"], "address": "8 Fuller Lane, Oxcombe", "hours": {"Monday-Saturday": "10:00-19:00", "Sunday": "11:00-16:00"}, "attributes": {"WiFi": "no", "DogsAllowed": true, "BuysBooks": true, "WheelchairAccessible": false}, "events": "Poetry night every Thursday", "reviews": [{"stars": 5, "text": "Three floors of treasure. The history section is enormous and the owner knows where everything is."}, {"stars": 3, "text": "Lovely lemon cake, but the coffee was weak and there are only four tables."}, {"stars": 4, "text": "Fair prices. Hardly any children's books, so not one for the little ones."}]}
  replies:
    - "Marginalia is a second-hand bookshop and cafe in Oxcombe that is open [[seven|five]] days a week and hosts a weekly poetry night. Dogs are welcome, and the shop [[has no|has free]] WiFi. Visitors love its large [[history|children's]] section and the lemon cake, though seating is limited and one found the coffee weak."
    - "Poetry night takes place on [[Thursdays|Saturdays]]."
- id: tomato-blight-passages
  messages:
    - system: "You answer from the passages given."
    - user: |-
        Question: how do I deal with blight on tomatoes?

        passage 1: Late blight spreads fastest in cool, wet weather. Brown patches appear on the leaves first and reach the fruit about a week later. There is no cure once a plant is infected.

        passage 2: Pull up diseased plants and burn or bin them. Do not compost them, since spores survive in the heap. Wait three years before growing tomatoes in the same bed.

        passage 3: Water at the base, in the morning. Greenhouse plants are affected less often than those outdoors because their leaves stay dry.
  replies:
    - "According to the passages, infected plants [[cannot|can]] be cured, so the focus is on stopping the spread. Remove affected plants and [[burn or bin|compost]] them. Keep tomatoes out of that bed for [[three years|one year]], and water at soil level in the morning so that the foliage stays dry. Good luck with your crop!"
    - "Blight shows up on the [[leaves before the fruit|fruit before the leaves]]."
- id: lighthouse-letter-story
  messages:
    - system: "You help students with reading comprehension."
    - user: |-
        For thirty years Tomas kept the light on Hare Island, and every month he wrote to his brother Emil on the mainland. Emil never answered. They had quarrelled over their father's boat, which Tomas had sold without asking. When the light was automated, Tomas rowed ashore and knocked at Emil's door, ready to be turned away. A young woman opened it. Her father was alive, she said, but had never learned to read and had been too proud to admit it. In the kitchen stood a trunk holding every letter, unopened. Tomas sat down beside his brother and began reading aloud from the first.

        What happens in this story?
  replies:
    - "A lighthouse keeper writes to his estranged brother for decades without a reply, after the two fell out when [[Tomas|Emil]] sold the family boat. On finally visiting, he learns that Emil [[cannot read|has died]]. The letters have [[all been kept|mostly been burned]], and the story ends with Tomas reading aloud in the kitchen."
    - "The door is answered by Emil's [[daughter|wife]]."
- id: notes-app-changelog
  messages:
    - system: "You are a helpful assistant for developers."
    - user: |-
        Summarise the release for our users.

        Quillpad 4.0.0
        Added: export to EPUB. Shared notebooks, on paid plans only.
        Changed: cold start now takes 1.2 seconds, down from 3.5. Autosave is now on by default. The attachment limit drops from 100 MB to 50 MB.
        Removed: support for 32-bit Windows. The legacy plugin API; old plugins will not load until their authors update them.
        Fixed: crash when pasting tables on macOS. Duplicate reminders after a time zone change.
        Known issues: search still misses text inside PDFs. Notebooks opened in 4.0 cannot be reopened in 3.x.
  replies:
    - "Quillpad 4.0 starts much faster and adds EPUB export, plus shared notebooks for [[paying|all]] users. The maximum attachment size has been [[halved|doubled]]. A crash when pasting tables on [[macOS|Linux]] is fixed, as are duplicate reminders. Before upgrading, be aware that older plugins need an update and 32-bit Windows is no longer supported."
    - "Autosave is [[enabled|disabled]] by default in this version."
- id: library-budget-vote
  messages:
    - user: |-
        TL;DR please

        Brennock city council voted 7-4 on Tuesday night to close two of its five libraries, despite a petition signed by 9,000 residents. The Eastgate and Millpond branches will shut in January, saving an estimated $1.1 million a year. Mayor Celia Drummond backed the plan, calling it painful but necessary. Her deputy, Omar Haddad, voted against and accused her of abandoning the poorest neighbourhoods. No staff will be laid off; all will transfer to the central library, which will begin opening on Sundays. A proposal for a mobile book van was rejected.
  replies:
    - "Brennock's council has agreed to shut [[two|three]] libraries in January to save money, despite a large petition. The mayor [[supported|opposed]] the move, which passed by seven votes to four. [[None|Several]] of the employees will lose their jobs, and the central library is set to add Sunday hours for residents."
    - "Councillors [[turned down|approved]] the idea of a mobile book van."
- id: residents-meeting-transcript
  messages:
    - user: |-
        Chair: First, the roof. We had three quotes, and the committee recommends Bellamy, the dearest, because only they guarantee the work for twenty years.
        Mrs Oyelaran: Will the service charge go up?
        Treasurer: No. The reserve fund covers all of it.
        Chair: Hands, please. Carried, sixteen to three. Work starts in April. Next, Mr Finch's proposal for car chargers.
        Mr Finch: Four of them, in the rear car park.
        Treasurer: The wiring won't take it, I'm afraid.
        Chair: Then we put that off until the autumn. Lastly, the bike shed was broken into again, so the code changes tomorrow.

        Summarise the meeting for residents who missed it.
  replies:
    - "Residents voted to give the roof job to Bellamy, whose quote was the [[highest|lowest]] of the three. The service charge [[will not rise|will rise]] as a result, and work begins in April. A plan for car chargers was [[postponed|approved]]. Finally, the bike shed is getting a new code after another break-in."
    - "The chargers were proposed by [[Mr Finch|Mrs Oyelaran]]."
- id: visa-rules-search
  messages:
    - user: "Can I work remotely from Valdoria on their nomad visa? What are the conditions?"
    - call: 'web_search {"query": "Valdoria digital nomad visa conditions"}'
    - tool: |-
        Result 1 (Ministry of the Interior): The remote worker visa is valid for twelve months and may be renewed once. Applicants must show income of at least 2,800 crowns a month and hold private health insurance. Work for Valdorian employers is prohibited.
        Result 2 (Expat guide): Apply at a consulate before you travel; applications made inside the country are refused. Spouses and children may be included. Processing takes about six weeks.
        Result 3 (Tax office): Holders are exempt from local income tax. Time on this visa does not count towards permanent residence.
  replies:
    - "Yes, the visa lets you stay for a year and [[can|cannot]] be renewed. You need private health insurance and a monthly income of at least [[2,800|3,500]] crowns. You must apply [[before travelling|after you arrive]], and a decision takes roughly six weeks. Your spouse and children can come with you on the same application."
    - "Visa holders [[don't have to|have to]] pay Valdorian income tax."
- id: remote-work-policy
  messages:
    - user: |-
        Section 4: Remote work. Employees who have completed their six-month probation may work remotely for up to three days each week. Requests are approved by the line manager; Human Resources is informed but has no say in the decision. The company supplies a laptop and one monitor. It does not reimburse home internet or electricity. Working from another country is limited to twenty days per calendar year and requires thirty days' written notice. Personal devices must never be used to open customer records. All staff attend the office on Wednesdays without exception.

        Can you boil this down for a new hire?
  replies:
    - "Sure! Once you have passed probation, you can work from home up to three days a week with approval from [[your line manager|Human Resources]]. You'll get a laptop and a monitor, and your internet bill [[isn't|is]] covered. Everyone comes in on [[Wednesdays|Mondays]]. Working abroad is possible for a limited time if you give notice in writing."
    - "You may work from abroad for at most [[twenty|thirty]] days a year."
- id: sourdough-storage-passages
  messages:
    - user: |-
        Briefly answer the question from these passages: how should I store a sourdough starter?

        passage 1: A starter kept on the counter needs feeding every twelve hours. In the refrigerator, one feed a week is enough, because cold slows the yeast.

        passage 2: Use a glass jar and rest the lid on loosely. Never seal it tight, as gas builds up. A grey liquid on top is harmless and only means the starter is hungry; pink streaks mean it must be thrown out.

        passage 3: Before baking, let a chilled starter warm for two hours, and only then feed it.
  replies:
    - "Based on the passages:\n1. Keep it in a glass jar with the lid [[loose|tightly closed]].\n2. Feed it twice a day at room temperature, or [[weekly|every three days]] if it lives in the fridge.\n3. When you want to bake, [[warm it up first and then feed it|feed it first and then warm it up]].\nI hope this helps!"
    - "Grey liquid on the surface means the starter [[needs feeding|has spoiled]]."
- id: lake-permit-search
  messages:
    - system: "Search before answering and keep to what the results say."
    - user: "Do I need a permit to fish at Lake Corrin?"
    - call: 'search {"q": "Lake Corrin fishing permit rules"}'
    - tool: |-
        [1] Corrin Parks Office: Anglers aged sixteen and over need a permit. A day permit is $12 and a season permit is $70. Children fish free. Permits are sold online only; the visitor centre no longer issues them.
        [2] Lake bylaws: The season runs from 1 April to 31 October. Up to four trout may be kept daily. All pike must be released. Live bait is banned.
        [3] Angler's blog: Electric motors are allowed on the lake, so I took the dinghy out. The north shore was by far the most productive.
  replies:
    - "Yes, anyone sixteen or older needs a permit, which costs [[$12|$18]] for a day. You can buy one [[online|at the visitor centre]] before you go. The season lasts from April through October, and you may keep four trout a day. Note that live bait is [[not permitted|permitted]] on the lake."
    - "Any pike you catch [[must be put back|can be taken home]]."
- id: earbuds-catalog-search
  messages:
    - system: "You are a shopping assistant."
    - user: "Are the Pebble Air 2 earbuds any good?"
    - call: 'search_catalog {"query": "Pebble Air 2"}'
    - tool: |-
        {"title": "Pebble Air 2 wireless earbuds", "price": 79, "in_stock": true, "colours": ["black", "sage"], "battery_hours": 7, "attributes": {"noise_cancelling": true, "wireless_charging": false, "water_resistant": true, "multipoint": false}, "average_rating": 3.9, "reviews": [{"rating": 5, "text": "Rich bass and they never fall out, even on long runs in the rain."}, {"rating": 2, "text": "Music is fine but the microphone is dreadful. Everyone says I sound like I am under water."}, {"rating": 4, "text": "Paired in seconds and the connection has not dropped once. The case scratches very easily, though."}]}
  replies:
    - "They look decent for 79, with an average rating of [[3.9|4.6]]. You get seven hours of battery life, and they [[come with|lack]] noise cancelling. Buyers like the bass and the secure fit, and one describes the call quality as [[poor|excellent]]. They are available in black or sage if you'd like to order."
    - "The Pebble Air 2 is currently [[in stock|out of stock]]."
