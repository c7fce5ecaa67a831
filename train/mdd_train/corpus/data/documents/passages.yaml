# Model-written. Every case is fictional.
- id: jeweller-burglary-news
  messages:
    - user: |-
        Summarise this.

        Two men have been arrested after a break-in at Ashgrove Jewellers in Tellbury early on Sunday. Police said the pair cut through the roof at about 3am and left with watches worth £84,000. The shop's alarm, which had been disconnected during building work, never sounded. A baker starting her shift across the road saw torchlight and dialled 999. Officers stopped a van on the ring road forty minutes later and recovered every one of the watches. Nobody was hurt. Owner Farida Noor said she hoped to reopen by Friday.
  replies:
    - "Police arrested two men after watches worth £84,000 were taken from a Tellbury jeweller. The burglars got in through the [[roof|cellar]] in the early hours of Sunday. The alarm [[did not go off|went off]], and a nearby baker called the police. Officers later pulled over a van and got back [[all|about half]] of the stolen goods."
    - "The shop's owner hopes to be trading again by [[Friday|Tuesday]]."
- id: noodle-bar-listing
  messages:
    - system: "Write objective overviews of local businesses using only the structured data supplied."
    - user: |-
        {"name": "Copper Ladle Noodle Bar", "city": "Port Averil", "categories": ["Noodles", "Taiwanese"], "hours": {"Monday": "closed", "Tuesday-Saturday": "11:30-21:00", "Sunday": "12:00-18:00"}, "attributes": {"Reservations": false, "TakeOut": true, "OutdoorSeating": false, "WiFi": "free"}, "stars": 4.0, "reviews": [{"stars": 5, "text": "The beef noodle soup is the best I have had in years, and the bowl is so big I took half of it home."}, {"stars": 2, "text": "Waited fifty minutes on the pavement and then the dumplings came out cold. Staff were sweet about it, at least."}, {"stars": 4, "text": "Cheap, loud and cheerful. Go early."}]}
  replies:
    - "Copper Ladle Noodle Bar is a four-star Taiwanese spot in Port Averil, open every day except [[Monday|Sunday]]. It offers takeout and free WiFi, and it [[does not accept|also accepts]] reservations. Customers praise the beef noodle soup and the [[low prices|quiet atmosphere]], although one diner reported a long wait and cold dumplings."
    - "Outdoor seating is [[unavailable|available]] at Copper Ladle."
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
- id: cabin-weekend-chat
  messages:
    - user: |-
        Mina: so are we still on for the cabin
        Jonas: yes!! booked it last night, 2 nights, 240 total
        Mina: legend. I can't drive tho, my car's still at the garage
        Teo: I'll drive, I've got my dad's estate. pick you both up at 5 on Friday
        Jonas: is Priya coming?
        Mina: no, she's got her sister's wedding
        Teo: shame. can I bring the dog
        Jonas: checked already, dogs are fine
        Mina: I'll do the food shop then. somebody bring cards
        Jonas: on it. also there's zero phone signal up there so warn your mums

        What did they decide?
  replies:
    - "The friends are going ahead with a two-night cabin trip, which [[Jonas|Teo]] has already booked. Teo will drive everyone up on Friday because Mina's car is being repaired. Priya [[won't be joining|will be joining]] them. Mina is in charge of groceries, and the cabin [[allows|doesn't allow]] dogs, which Teo had asked about."
    - "The stay costs 240 [[altogether|per night]]."
- id: tram-extension-search
  messages:
    - user: "What's the latest on the Orlen tram extension?"
    - call: 'web_search {"query": "Orlen tram extension latest"}'
    - tool: |-
        Orlen Courier: The tram extension to the university hospital will open in October, seven months late, the transit authority confirmed on Wednesday. Engineers blamed the delay on a medieval burial ground found under Mill Street, which halted digging for the whole winter. The cost has climbed from 190 million to 228 million euros. The line will have six new stops, all of them step-free. Ticket prices will stay as they are. Night services, which students had campaigned for, have been ruled out for lack of drivers.
  replies:
    - "The extension is now due to open in October, about [[seven|three]] months behind schedule. Work was held up after crews uncovered [[an old burial ground|a leaking gas main]] beneath Mill Street. The project has gone [[over|under]] its original budget, with the bill now at 228 million euros. Fares are not expected to change."
    - "Trams [[will not run|will run]] at night on the new line."
- id: sleep-nap-abstract
  messages:
    - system: "You explain research to non-specialists."
    - user: |-
        Put this abstract in plain English.

        We randomised 312 night-shift nurses at four hospitals to a scheduled 25-minute nap or a seated break of equal length for ten weeks. Medication errors were 18% less frequent in the nap group. Self-reported mood did not differ between groups. Reaction times were slower for roughly ten minutes after waking, consistent with sleep inertia, but exceeded control performance thereafter. Benefits were greatest among nurses over fifty. Napping had no effect on the length of daytime sleep at home. The trial was unblinded and received no industry funding.
  replies:
    - "Researchers tested whether a short nap helps nurses working nights. Those who napped made [[fewer|more]] medication mistakes than those who simply sat down for a break. Their mood [[was no different|also improved]], and they were a little sluggish just after waking. The effect was strongest in [[older|younger]] nurses over the ten weeks of the study."
    - "The trial [[was not|was]] paid for by industry."
- id: cup-semifinal-report
  messages:
    - user: |-
        Give me the gist of this match report.

        Harwick Rovers are out of the County Cup after a 3-2 defeat at Denholm Athletic. Rovers had led 2-0 at the break through Sam Okoro and Luis Prado, but the game turned on the hour when their captain, Will Hartley, was sent off for a second booking. Denholm substitute Kit Maddox scored twice in eight minutes before defender Anil Rao headed the winner in stoppage time. A crowd of 4,100 watched in heavy rain. Denholm, who have never won the trophy, meet Stanmoor in the final on 9 May.
  replies:
    - "Denholm Athletic came from two goals down to knock Harwick Rovers out of the County Cup. Rovers lost control after their captain was [[sent off|carried off injured]] in the second half. Kit Maddox levelled the score, and [[Anil Rao|Luis Prado]] grabbed the late winner. Denholm will now face Stanmoor as they chase their [[first|third]] title."
    - "At half-time, Rovers were [[ahead|behind]] by two goals."
- id: checkout-outage-log
  messages:
    - system: "You are an on-call assistant. Be concise."
    - user: |-
        What happened here?

        14:02:11 INFO deploy checkout-api v5.8.0 started by rlindqvist
        14:04:40 INFO deploy complete in eu-west; us-east not included
        14:06:03 WARN db connection pool at 100 of 100
        14:06:30 ERROR checkout requests timing out, cause: pool exhausted
        14:09:15 INFO pager alert acknowledged by tmensah
        14:13:52 INFO pods restarted by tmensah
        14:15:20 ERROR timeouts continue after restart
        14:21:07 INFO rollback to v5.7.3 started by tmensah
        14:24:45 INFO error rate back to baseline
        14:30:00 INFO audit: 412 orders failed, 0 customers charged twice, 0 records lost
  replies:
    - "Checkout began timing out shortly after v5.8.0 was deployed to [[eu-west|us-east]], because the database connection pool filled up. The on-call engineer restarted the pods, which [[did not clear|cleared]] the timeouts. The service was then rolled back to v5.7.3. In total, [[412|142]] orders failed during the incident, and no data was lost."
    - "The audit found that [[none|some]] of the customers were double-charged."
- id: harbour-inn-listing
  messages:
    - user: |-
        Write an overview from this data.

        {"name": "The Gannet Inn", "town": "Skerry Bay", "rooms": 14, "check_in": "15:00", "check_out": "10:30", "attributes": {"BreakfastIncluded": true, "Lift": false, "PetsAllowed": true, "Parking": "free, on site", "Pool": false}, "rating": 3.5, "reviews": [{"stars": 5, "text": "Woke up to a view of the whole harbour. The kippers at breakfast were superb and the owner lent us her own maps."}, {"stars": 2, "text": "Walls like paper. We heard the bar downstairs until one in the morning, and the shower never got past lukewarm."}, {"stars": 4, "text": "Spotless room, if a bit dated."}]}
  replies:
    - "The Gannet Inn is a [[14|24]]-room hotel in Skerry Bay with a 3.5-star rating. Parking is free, and breakfast [[is included in the rate|costs extra]]. Guests enjoy the harbour views and clean rooms, though one complained about noise from the [[bar|road]] and a tepid shower. Overall, it suits travellers who value location over modern comforts."
    - "The inn [[welcomes|does not accept]] pets."
- id: remote-work-policy
  messages:
    - user: |-
        Section 4: Remote work. Employees who have completed their six-month probation may work remotely for up to three days each week. Requests are approved by the line manager; Human Resources is informed but has no say in the decision. The company supplies a laptop and one monitor. It does not reimburse home internet or electricity. Working from another country is limited to twenty days per calendar year and requires thirty days' written notice. Personal devices must never be used to open customer records. All staff attend the office on Wednesdays without exception.

        Can you boil this down for a new hire?
  replies:
    - "Sure! Once you have passed probation, you can work from home up to three days a week with approval from [[your line manager|Human Resources]]. You'll get a laptop and a monitor, and your internet bill [[isn't|is]] covered. Everyone comes in on [[Wednesdays|Mondays]]. Working abroad is possible for a limited time if you give notice in writing."
    - "You may work from abroad for at most [[twenty|thirty]] days a year."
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
- id: fraud-verdict-news
  messages:
    - user: |-
        Summarize the following news in a few sentences:

        A former charity treasurer was jailed for four years on Monday for stealing $610,000 meant for a children's hospice. Gordon Pell, 58, had denied the charges, but a jury in Marlow County convicted him on all nine counts after deliberating for two hours. Prosecutors said he spent the money on racehorses. The theft came to light when a volunteer, Ines Calder, noticed duplicate invoices; the charity's auditors had missed them for five years. His wife, Maureen, was acquitted of money laundering. Pell's lawyer said there would be no appeal.
  replies:
    - "Gordon Pell, once a charity's treasurer, has been given four years in prison for taking $610,000 intended for a children's hospice. He had pleaded [[not guilty|guilty]] to the nine counts. The scheme was uncovered by [[a volunteer|an auditor]] who spotted repeated invoices. His wife was [[cleared|convicted]] of laundering the money, which prosecutors said went on racehorses."
    - "According to his lawyer, Pell [[does not plan|plans]] to appeal."
- id: crm-sales-call
  messages:
    - system: "You write call notes for the sales team."
    - user: |-
        Rep (Dana): How many people would be using it?
        Customer (Mr Ito): Forty-five to start with. Honestly the price is fine. What worries me is migration, we've got twelve years of records.
        Dana: We do the migration for you at no charge. It takes around three weeks.
        Mr Ito: And does it work offline? Our field staff are often in basements.
        Dana: Not today, I'm afraid, and it isn't on the roadmap.
        Mr Ito: Hm. Well, I can't sign anyway, that's our finance director.
        Dana: Shall I send a quote by Thursday?
        Mr Ito: Please. Our current contract ends in June.
  replies:
    - "Mr Ito is considering the product for 45 users, and his main concern is [[moving old records|the price]]. Dana explained that migration is [[free|billed separately]] and takes about three weeks. She confirmed that the product [[has no|has an]] offline mode, which matters to his field staff. As a next step, she will send a quote by Thursday."
    - "The contract has to be signed by [[the finance director|Mr Ito himself]]."
- id: clockmaker-story
  messages:
    - user: |-
        Retell this story briefly.

        When old Bruna's eyes failed, she left her clock shop to her apprentice, Wick, and not to her son, who had never liked the ticking. The son, Aldo, sulked for a year. Then came the night of the flood. Wick was away at the fair, and it was Aldo who waded in and carried the clocks upstairs, one by one, until dawn. He saved all but the great oak clock, which was too heavy to lift. Wick returned and offered him half the shop. Aldo laughed, refused, and asked only for the smallest clock, the one that had never worked.
  replies:
    - "Bruna, losing her [[sight|hearing]], hands her shop to her apprentice Wick, which leaves her son Aldo resentful. When a flood strikes, [[Aldo|Wick]] spends the night hauling the clocks to safety. In gratitude, a share of the business is offered, and Aldo [[turns it down|accepts it]], asking for one tiny broken clock. It is a gentle tale about generosity."
    - "The great oak clock [[was not|was]] rescued from the water."
- id: cordless-vacuum-listing
  messages:
    - user: |-
        Describe this product for a shopper, using the JSON only.

        {"product": "Whirra S3 cordless vacuum", "price_usd": 189, "weight_kg": 2.4, "runtime_minutes": 35, "charge_hours": 4, "features": {"removable_battery": true, "hepa_filter": true, "wall_mount_included": false, "wet_pickup": false}, "warranty_years": 2, "reviews": [{"rating": 5, "text": "Brilliant on wooden floors and light enough for my mother to carry upstairs with one hand."}, {"rating": 2, "text": "Hopeless on thick carpet. The bin is so small that I empty it twice per room."}, {"rating": 4, "text": "Much quieter than my old one. The cat no longer leaves the house."}]}
  replies:
    - "The Whirra S3 is a lightweight cordless vacuum priced at $189 that runs for about [[35|55]] minutes per charge. It has a HEPA filter and a [[removable|non-removable]] battery. Owners say it is quiet and performs best on [[hard floors|thick carpet]], though one found the dust bin too small. A two-year warranty is included."
    - "The vacuum comes [[without|with]] a wall mount."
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
- id: library-budget-vote
  messages:
    - user: |-
        TL;DR please

        Brennock city council voted 7-4 on Tuesday night to close two of its five libraries, despite a petition signed by 9,000 residents. The Eastgate and Millpond branches will shut in January, saving an estimated $1.1 million a year. Mayor Celia Drummond backed the plan, calling it painful but necessary. Her deputy, Omar Haddad, voted against and accused her of abandoning the poorest neighbourhoods. No staff will be laid off; all will transfer to the central library, which will begin opening on Sundays. A proposal for a mobile book van was rejected.
  replies:
    - "Brennock's council has agreed to shut [[two|three]] libraries in January to save money, despite a large petition. The mayor [[supported|opposed]] the move, which passed by seven votes to four. [[None|Several]] of the employees will lose their jobs, and the central library is set to add Sunday hours for residents."
    - "Councillors [[turned down|approved]] the idea of a mobile book van."
- id: dental-clinic-search
  messages:
    - user: "Find me some info on Larch Street Dental."
    - call: 'search_places {"name": "Larch Street Dental"}'
    - tool: |-
        {"name": "Larch Street Dental", "hours": {"Monday-Thursday": "08:00-18:00", "Friday": "08:00-13:00", "Saturday": "closed", "Sunday": "closed"}, "attributes": {"AcceptingNewPatients": true, "WheelchairAccessible": true, "Sedation": false, "PaymentPlans": true}, "rating": 4.2, "reviews": [{"stars": 5, "text": "Dr Abara is the gentlest dentist I have ever had. She explained every step and my son actually wants to go back."}, {"stars": 2, "text": "The treatment was fine but the receptionist was rude, and I was billed twice for one X-ray."}, {"stars": 5, "text": "Always seen right on time, and the place is bright and very clean."}]}
  replies:
    - "Larch Street Dental is rated 4.2 and [[is|is not]] taking new patients. It opens on weekdays only, closing early at [[1 pm|4 pm]] on Fridays. Reviewers describe Dr Abara as gentle and say appointments run on time, although one had a bad experience with [[the receptionist|a hygienist]] and a billing error."
    - "The practice [[doesn't offer|offers]] sedation."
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
- id: coach-crash-news
  messages:
    - user: |-
        Eleven people were taken to hospital on Thursday after a coach overturned on the A914 near Glenmorrow. None of the injuries is thought to be life-threatening. The coach was carrying 38 members of a pensioners' choir home from a festival when it swerved to avoid a deer and slid into a ditch, police said. A lorry then struck the stationary coach from behind. The coach driver passed a breath test and has not been arrested. The road was dry at the time. It remained closed for nine hours and reopened shortly before dawn.

        Write a short summary of the article above.
  replies:
    - "A coach carrying a [[pensioners'|school]] choir overturned near Glenmorrow on Thursday, sending eleven people to hospital. Police say it [[left the road and was then hit by a lorry|was hit by a lorry and then left the road]]. The driver [[passed|failed]] a breath test. The route was shut for nine hours before traffic could use it again."
    - "The road was [[dry|icy]] when the crash happened."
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
- id: climbing-gym-listing
  messages:
    - system: "You write short, neutral business profiles."
    - user: |-
        {"name": "Crux Yard", "type": "Climbing gym", "city": "Nettleford", "hours": {"Monday-Friday": "06:00-22:00", "Saturday-Sunday": "09:00-19:00"}, "day_pass": 16, "attributes": {"Bouldering": true, "RopeClimbing": false, "Showers": true, "Sauna": false, "GoodForKids": true, "Parking": "street only"}, "reviews": [{"stars": 5, "text": "They reset the routes every single week so I never get bored. Coaches are patient with total beginners."}, {"stars": 3, "text": "Packed after work, you queue for every wall. Mornings are lovely and empty though."}, {"stars": 2, "text": "No air conditioning and it was like an oven in July. Good coffee, I will give them that."}]}

        Profile this business.
  replies:
    - "Crux Yard is a child-friendly gym in Nettleford that offers [[bouldering only|bouldering and rope climbing]]. It opens at [[6 am|8 am]] on weekdays, and a day pass costs 16. Climbers like the frequently changed routes and patient coaches, but say it gets crowded in the [[evenings|mornings]] and can be very hot in summer."
    - "There [[are|are no]] showers at the gym."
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
- id: tenancy-deposit-law
  messages:
    - system: "Explain legal text simply. Do not give legal advice."
    - user: |-
        Residential Tenancies Act, section 18. (1) A landlord shall not demand a deposit exceeding two months' rent. (2) The deposit shall be lodged with the Housing Registry within ten days of receipt. (3) Interest accruing on the deposit belongs to the tenant. (4) The landlord may deduct for unpaid rent or damage, but not for ordinary wear. (5) The balance shall be returned within twenty-one days after the tenancy ends. (6) In any dispute the burden of proof lies on the landlord. (7) This section does not apply to student halls or holiday lets.

        What does this mean for me as a renter?
  replies:
    - "In short, your deposit is capped at [[two|three]] months' rent and must be placed with the Housing Registry. Any interest it earns goes to [[you|your landlord]]. Money can be withheld for arrears or damage, [[but not|as well as]] for normal wear and tear. You should get the rest back within three weeks of moving out."
    - "Student halls are [[excluded from|covered by]] these rules."
- id: reef-survey-search
  messages:
    - user: "Any recent findings on the Tamaru reef?"
    - call: 'search_papers {"query": "Tamaru reef coral survey", "limit": 1}'
    - tool: |-
        Coral decline and partial refuge on the Tamaru reef. Abstract: We surveyed 64 sites annually for nine years. Live coral cover fell from 46% to 29%, with most losses following two marine heatwaves. Shallow sites suffered more than deep ones. Branching corals were hit hardest, whereas boulder corals changed little. Seaweed spread only after corals had died and was therefore a consequence, not a cause, of the decline. Fishing bans raised fish numbers but did not protect coral from bleaching. Transplanted fragments survived poorly, with just one in five alive after two years.
  replies:
    - "A nine-year survey found that living coral on the reef dropped sharply, mainly after heatwaves. The damage was worst in [[shallow|deep]] water. The authors conclude that [[coral death led to the spread of seaweed|the spread of seaweed led to coral death]]. Efforts to transplant coral were also tracked, and [[most|few]] of the fragments died within two years."
    - "Fishing bans [[failed|helped]] to shield the coral from bleaching."
- id: flatmate-boiler-chat
  messages:
    - user: |-
        Catch me up on this chat, I was at work.

        Rosa: plumber's just left
        Dev: and??
        Rosa: boiler's fine actually. it was the thermostat. he swapped it and we have hot water again
        Dev: thank god. how much
        Rosa: 95. I paid, but the landlord says she'll refund all of it
        Callum: did he look at the kitchen tap
        Rosa: ran out of time, it's still dripping. he's back Monday at 8
        Dev: I'm in Leeds Monday
        Callum: I'll be home, I can let him in
        Rosa: ta. also someone ate my yoghurt
        Dev: ...that was me. sorry
  replies:
    - "Good news: the hot water is back after the plumber replaced the [[thermostat|boiler]]. Rosa paid 95, and the landlord has [[agreed|refused]] to pay her back. The kitchen tap still drips, so he is returning on Monday morning, when [[Callum|Dev]] will be in to open the door. There was also a small dispute over a yoghurt."
    - "It was [[Dev|Callum]] who ate Rosa's yoghurt."
- id: taco-truck-listing
  messages:
    - user: |-
        Write an overview of this business that covers what customers say.

        {"name": "Tres Primas", "category": "Food truck, Mexican", "location": "Dockside Market, San Telmo Bay", "hours": {"Wednesday-Saturday": "17:00-23:00"}, "attributes": {"AcceptsCards": false, "VeganOptions": true, "Delivery": false, "Alcohol": "none", "Catering": true}, "stars": 4.5, "reviews": [{"stars": 5, "text": "The fish tacos are unreal and the tortillas are pressed by hand right in front of you."}, {"stars": 4, "text": "Line looks scary but it moves really fast. Green salsa is seriously hot, be warned."}, {"stars": 3, "text": "Tasty, but tiny portions for the money, and the churros were soggy."}]}
  replies:
    - "Tres Primas is a well-rated Mexican food truck at Dockside Market, serving [[dinner|lunch]] from Wednesday to Saturday. It [[has|has no]] vegan options, and catering is available. Customers rave about the fish tacos and handmade tortillas and say the line moves quickly. One reviewer remarked on the [[small|generous]] portions and disliked the churros."
    - "You [[can't|can]] pay by card at Tres Primas."
- id: quarterly-earnings-call
  messages:
    - system: "You are a financial news assistant."
    - user: |-
        Summarise the CFO's remarks.

        Thank you, and good morning. It was a difficult quarter for Halden Outdoor. Revenue fell six percent to 212 million dollars, and we recorded a net loss of nine million, our first since listing. A warm winter left us with unsold coats, which forced heavy discounting. Footwear was the bright spot, up fourteen percent. Sales grew in Canada but shrank in every other market. We will close eighteen stores by December. The dividend will be maintained at its present level. We carry no long-term debt, and we are not in talks with any buyer.
  replies:
    - "Halden Outdoor reported a [[loss|profit]] of $9 million for the quarter on revenue of $212 million. The CFO blamed [[mild|harsh]] winter weather for weak results, although footwear sold well. [[Canada|Germany]] was the only market to grow. The company intends to shut eighteen shops by the end of the year."
    - "The dividend is being [[kept unchanged|cut]]."
- id: medicine-leaflet-passages
  messages:
    - user: |-
        passage 1: Take one Velotrin tablet twice daily with food. Swallow it whole; do not crush it. Finish the full ten-day course even if you feel better.

        passage 2: Nausea is the most common side effect, affecting about one patient in ten. Rash is rare. Velotrin does not cause drowsiness and you may drive as usual.

        passage 3: If you miss a dose, skip it and take the next at the normal time. Avoid grapefruit juice. Dairy products are fine. Store at room temperature, never in the fridge. Not suitable for children under twelve.

        Given the passages, how is Velotrin taken?
  replies:
    - "Velotrin is taken twice a day [[with meals|on an empty stomach]], and the tablets should be swallowed whole. The course lasts [[ten|seven]] days and should be completed even if symptoms improve. While taking it, stay away from [[grapefruit juice|dairy products]]. If you forget a dose, just carry on with the next one."
    - "The leaflet says it is [[safe|not safe]] to drive while on Velotrin."
- id: mayoral-runoff-search
  messages:
    - system: "You are a news assistant with a search tool."
    - user: "Who won the mayoral election in Castlemere?"
    - call: 'news_search {"query": "Castlemere mayor election result"}'
    - tool: |-
        Castlemere Post: Independent candidate Nadia Ferrow has unseated two-term mayor Colin Brandt by 1,340 votes. Ferrow, a former head teacher who has never held elected office, campaigned on scrapping the planned airport expansion. Turnout was 58%, up from 44% at the last election. Brandt carried the suburbs but lost heavily in the city centre. He conceded by phone shortly after midnight and said he would not ask for a recount. Ferrow takes office on 1 June, though Brandt's party keeps its majority on the council.
  replies:
    - "Nadia Ferrow, an independent and former [[head teacher|police chief]], defeated the sitting mayor, Colin Brandt. She ran on a promise to [[stop|speed up]] the airport expansion. Turnout was [[higher|lower]] than last time, at 58%. She starts on 1 June and will have to work with a council controlled by Brandt's party."
    - "Brandt [[is not seeking|is seeking]] a recount."
- id: nightly-backup-log
  messages:
    - user: |-
        Did last night's backups go OK?

        01:00:00 backup run started, 4 targets, destination vault-b
        01:12:41 customers: OK, 38 GB written, checksum verified
        01:31:09 invoices: OK, 52 GB written, checksum verified
        01:33:27 media: FAILED, permission denied on /srv/media
        01:38:27 media: retry 1 of 1 FAILED, permission denied
        01:44:02 wiki: OK, 3 GB written, checksum verified
        01:44:10 encryption: enabled for all archives written
        01:44:15 pruned 6 snapshots older than 30 days
        01:44:20 vault-b usage 61 percent, below warning threshold
        01:44:22 alert email sent to the ops list
        01:44:23 run finished with exit code 1
  replies:
    - "Not entirely: three of the four targets were backed up and verified. The [[media|invoices]] backup failed because of [[a permissions error|a full disk]]. It was retried once, and that attempt [[also failed|succeeded]]. Six old snapshots were cleaned up at the end of the run, and the ops list was notified by email."
    - "The archives written last night [[were|were not]] encrypted."
- id: bookshop-cafe-listing
  messages:
    - user: |-
        Give me a quick overview.

        {"name": "Marginalia", "categories": ["Used books", "Cafe"], "address": "8 Fuller Lane, Oxcombe", "hours": {"Monday-Saturday": "10:00-19:00", "Sunday": "11:00-16:00"}, "attributes": {"WiFi": "no", "DogsAllowed": true, "BuysBooks": true, "WheelchairAccessible": false}, "events": "Poetry night every Thursday", "reviews": [{"stars": 5, "text": "Three floors of treasure. The history section is enormous and the owner knows where everything is."}, {"stars": 3, "text": "Lovely lemon cake, but the coffee was weak and there are only four tables."}, {"stars": 4, "text": "Fair prices. Hardly any children's books, so not one for the little ones."}]}
  replies:
    - "Marginalia is a second-hand bookshop and cafe in Oxcombe that is open [[seven|five]] days a week and hosts a weekly poetry night. Dogs are welcome, and the shop [[has no|has free]] WiFi. Visitors love its large [[history|children's]] section and the lemon cake, though seating is limited and one found the coffee weak."
    - "Poetry night takes place on [[Thursdays|Saturdays]]."
- id: lighthouse-letter-story
  messages:
    - system: "You help students with reading comprehension."
    - user: |-
        For thirty years Tomas kept the light on Hare Island, and every month he wrote to his brother Emil on the mainland. Emil never answered. They had quarrelled over their father's boat, which Tomas had sold without asking. When the light was automated, Tomas rowed ashore and knocked at Emil's door, ready to be turned away. A young woman opened it. Her father was alive, she said, but had never learned to read and had been too proud to admit it. In the kitchen stood a trunk holding every letter, unopened. Tomas sat down beside his brother and began reading aloud from the first.

        What happens in this story?
  replies:
    - "A lighthouse keeper writes to his estranged brother for decades without a reply, after the two fell out when [[Tomas|Emil]] sold the family boat. On finally visiting, he learns that Emil [[cannot read|has died]]. The letters have [[all been kept|mostly been burned]], and the story ends with Tomas reading aloud in the kitchen."
    - "The door is answered by Emil's [[daughter|wife]]."
- id: heat-pump-passages
  messages:
    - user: |-
        Answer from the passages: is the Northshire heat pump grant worth applying for?

        passage 1: The grant pays up to £6,000 towards an air-source heat pump. Homeowners and private landlords qualify. Newly built homes do not. There is no income limit.

        passage 2: The installer submits the application, so householders need not fill in any forms. Approval must be received before work begins. The scheme closes on 30 September.

        passage 3: In a survey of 900 recipients, most reported lower bills, though one in eight paid more than before. The commonest complaint was fan noise; breakdowns were seldom mentioned.
  replies:
    - "It probably is, since you could get as much as £6,000 and there [[is no|is an]] income cap. The application is made by [[your installer|you directly]], and it has to be approved before any work starts. In a survey, [[most|only a few]] recipients said their bills went down, although some complained about noise."
    - "New-build homes are [[ineligible|eligible]] for the grant."
- id: airline-baggage-search
  messages:
    - user: "what's Skylark Air's baggage policy on the basic fare"
    - call: 'search_help_center {"query": "basic fare baggage allowance"}'
    - tool: |-
        Article 1: Basic fares include one small bag that fits under the seat. Overhead cabin bags are not included and cost 22 euros.
        Article 2: A checked bag of up to 20 kg costs 30 euros online or 55 euros at the airport. Bag drop closes 45 minutes before departure. Baggage fees are never refunded, even when you cancel the trip.
        Article 3: Pushchairs and wheelchairs travel free on all fares. Spare lithium batteries must be carried in the cabin and are forbidden in the hold.
  replies:
    - "The basic fare covers only a small under-seat bag. You can add a checked bag of up to [[20|23]] kg, which is cheaper if you pay [[online|at the airport]]. Pushchairs and wheelchairs are carried at no cost. Keep in mind that bag fees are [[non-refundable|refundable]] if you cancel your trip."
    - "Spare lithium batteries have to go in your [[hand luggage|checked luggage]]."
- id: marathon-record-news
  messages:
    - user: |-
        Summarize in under 80 words:

        Lena Achterberg won the Riverport Marathon on Sunday in 2:21:48, taking 36 seconds off the course record in her first race since knee surgery. The 33-year-old trailed defending champion Miriam Tesfay for most of the morning before passing her with two kilometres to go. Tesfay finished second and Joy Kamande third. The result secures Achterberg a place at the world championships. Organisers had moved the start an hour earlier because of forecast heat, and 140 of the 12,000 runners needed medical attention. Achterberg said she would give her prize money to her childhood running club.
  replies:
    - "Lena Achterberg won the Riverport Marathon and [[broke|narrowly missed]] the course record in her comeback from [[knee|back]] surgery. She overtook last year's winner, Miriam Tesfay, in the closing stages and has now qualified for the world championships. The race began an hour [[earlier|later]] than planned because hot weather was expected."
    - "[[Joy Kamande|Miriam Tesfay]] came third."
- id: school-trip-email
  messages:
    - system: "You summarise the user's inbox."
    - user: |-
        From: Mr Adeyemi
        Subject: Year 5 trip, changes

        Dear parents, the farm has cancelled on us, so on 17 June we will be going to the Science Discovery Centre instead. The coach leaves at 8:15 sharp and we will be back by 4. The price is unchanged at £14. The consent form you signed earlier is no longer valid, so please return the new one by Monday. Children should wear school uniform and bring a packed lunch with no nuts. Phones are not allowed. We already have enough parent helpers, thank you to all who offered.
  replies:
    - "The Year 5 trip on 17 June is now going to [[a science centre|a farm]], at the same price as before. You [[need|don't need]] to sign a new consent form. The coach departs at [[8:15|8:45]], and your child should come in uniform with a nut-free packed lunch and no phone."
    - "The school [[isn't|is still]] looking for more parent helpers."
- id: auto-repair-listing
  messages:
    - user: |-
        {"business": "Kowal & Daughters Auto", "city": "Redfern Falls", "established": 1994, "hours": {"Monday-Friday": "07:30-17:30", "Saturday": "08:00-12:00", "Sunday": "closed"}, "attributes": {"AppointmentRequired": false, "LoanerCar": true, "Towing": false, "ElectricVehicles": true}, "stars": 3.5, "reviews": [{"stars": 5, "text": "The dealer wanted a whole new gearbox. These folks found a bad sensor and charged me ninety bucks. Honest people."}, {"stars": 1, "text": "Promised in two days, took nine. Nobody ever picks up the phone."}, {"stars": 4, "text": "Final bill matched the estimate to the cent. Waiting room is grubby, bring a book."}]}

        Turn this into a paragraph for a directory.
  replies:
    - "Kowal & Daughters Auto has served Redfern Falls since [[1994|1984]] and is open on weekdays and Saturday mornings. Appointments [[are not|are]] required, and loaner cars are available. Customers value the garage's honesty and accurate estimates, though one said a repair took [[far longer|less time]] than promised and that calls went unanswered."
    - "The garage [[works|does not work]] on electric cars."
- id: crow-tool-abstract
  messages:
    - user: |-
        What did this study find?

        Whether tool use in island crows is learned socially remains disputed. We presented 48 wild-caught birds with food that could be reached only by using a hooked twig. Half first watched a trained demonstrator. Of these observers, 19 solved the task, compared with 6 of the birds given no demonstration. Juveniles learned more quickly than adults, and there was no difference between the sexes. Birds copied relatives and strangers equally. When retested after eight months, every successful bird still remembered the technique. All animals were afterwards released where they had been caught.
  replies:
    - "The study suggests that crows pick up tool use by watching each other. Birds that saw a demonstration were about [[three times as likely|half as likely]] to get the food. [[Young birds learned faster than adults|Adults learned faster than young birds]], while males and females did equally well. Eight months on, [[all|only some]] of the successful crows could still do it."
    - "The crows showed [[no|a clear]] preference for copying their relatives."
- id: router-reset-passages
  messages:
    - system: "You are a support bot. Use the retrieved articles."
    - user: |-
        How do I factory reset my Nimbus R2?

        Article A: Save your settings from the admin page first, because a reset erases the network name and password. It does not remove firmware updates.

        Article B: With the router switched on, hold the recessed button on the underside for fifteen seconds. The button on the back is only for pairing. Release when the light flashes amber.

        Article C: The restart takes about three minutes. Do not unplug the router during this time. A steady white light means it is ready; steady red means a fault. The default password is printed on the label.
  replies:
    - "Here's how to do it:\n1. Back up your settings from the admin page.\n2. With the power on, press the button on the [[bottom|back]] of the router.\n3. Keep holding it for [[15|five]] seconds, until the light blinks amber.\n4. Wait for a solid [[white|red]] light, then sign in with the password on the label."
    - "Your firmware updates [[are kept|are wiped]] when you reset."
- id: cheese-recall-search
  messages:
    - user: "I heard there's a cheese recall from Dunmarrow Dairy. Details?"
    - call: 'web_search {"query": "Dunmarrow Dairy cheese recall"}'
    - tool: |-
        Food Safety Agency notice: Dunmarrow Dairy is recalling its 200 g soft goat's cheese with use-by dates from 4 to 18 August after listeria was found during the company's own routine testing. Its cheddar and butter are not affected. Five people have fallen ill, two of whom remain in hospital. The cheese was sold only in the north of the country, at Freshway supermarkets. Customers should not eat it, even cooked, and can return it for a full refund without a receipt. Production at the plant has been suspended while inspectors investigate.
  replies:
    - "Yes, the dairy is recalling its soft goat's cheese because of [[listeria|salmonella]] contamination. So far, [[five people have|nobody has]] become ill. The affected packs were sold at Freshway stores in the north and carry use-by dates between 4 and 18 August. You can get your money back, and you [[won't|will]] need a receipt."
    - "The plant has [[halted|continued]] production during the investigation."
- id: river-pollution-ruling
  messages:
    - user: |-
        Brief me on this.

        The Court of Appeal has overturned a ruling that cleared Vantor Chemicals of polluting the River Esk. In a two-to-one decision, judges found that managers knew about a leaking tank for fourteen months and did nothing. The case was brought by a local angling club after the environmental regulator declined to act. Vantor must pay 3.2 million euros towards restoring the river, well short of the 10 million the club had sought. No individual executives face charges. The company, which has since replaced the tank, refused to apologise and said it would go to the Supreme Court.
  replies:
    - "Appeal judges have ruled [[against|in favour of]] Vantor Chemicals in a case over pollution of the River Esk. The action was brought by [[a fishing club|the environmental regulator]], and it centred on a tank that leaked for over a year. The decision was [[split|unanimous]], and the dispute now looks set to reach the Supreme Court."
    - "The sum awarded was [[less|more]] than the claimants had asked for."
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
- id: mountain-trail-passages
  messages:
    - user: |-
        Which route up Mount Arden is better for a beginner? Refer to the passages.

        passage 1: The Shepherd's Path is 11 km long and climbs gently through forest. It is signposted throughout and takes about five hours. There is no drinking water along the way.

        passage 2: The East Ridge is only 6 km but involves exposed scrambling. Most rescues on the mountain happen here. It is shut from November to March.

        passage 3: The summit hut serves hot food in summer but has no beds. Neither route requires a permit. Storms usually build in the afternoon, so set out early.
  replies:
    - "The Shepherd's Path is the better choice, as it is gentle and well marked, and it is the [[longer|shorter]] of the two routes. Allow around five hours, and note that there is [[no|plenty of]] drinking water on the trail. Storms tend to arrive in the [[afternoon|morning]], so plan your day with that in mind. Enjoy the hike!"
    - "You [[don't need|need]] a permit for the East Ridge."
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
- id: shipwreck-archive-search
  messages:
    - user: "What happened to the steamer Aurelia Dane?"
    - call: 'search_archive {"query": "steamer Aurelia Dane wreck"}'
    - tool: |-
        Passage 1: The Aurelia Dane sank in fog on 6 February 1911 while sailing from Korsund to Whitlow with a cargo of timber. She struck a reef, and the inrush of seawater then caused her boiler to explode.
        Passage 2: All 27 people aboard survived, picked up by local fishermen. The lifeboat from Whitlow did not arrive until the next morning.
        Passage 3: An inquiry cleared Captain Roake and blamed an outdated chart. Divers located the wreck in 1987. It lies at forty metres and has never been raised.
  replies:
    - "The Aurelia Dane went down in fog in February 1911 while carrying [[timber|coal]] to Whitlow. She [[hit a reef, which led to a boiler explosion|had a boiler explosion, which drove her onto a reef]]. Fishermen rescued [[everyone|about half of those]] on board. The wreck was found by divers in 1987 and still lies on the seabed."
    - "The inquiry found that the captain [[was not|was]] at fault."
