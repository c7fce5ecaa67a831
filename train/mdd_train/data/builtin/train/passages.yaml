# Model-written. Every case is fictional.
- id: quarterly-earnings-call
  messages:
    - system: "You are a financial news assistant."
    - user: |-
        Summarise the CFO's remarks.

        Thank you, and good morning. It was a difficult quarter for Halden Outdoor. Revenue fell six percent to 212 million dollars, and we recorded a net loss of nine million, our first since listing. A warm winter left us with unsold coats, which forced heavy discounting. Footwear was the bright spot, up fourteen percent. Sales grew in Canada but shrank in every other market. We will close eighteen stores by December. The dividend will be maintained at its present level. We carry no long-term debt, and we are not in talks with any buyer.
  replies:
    - "Halden Outdoor reported a [[loss|profit]] of $9 million for the quarter on revenue of $212 million. The CFO blamed [[mild|harsh]] winter weather for weak results, although footwear sold well. [[Canada|Germany]] was the only market to grow. The company intends to shut eighteen shops by the end of the year."
    - "The dividend is being [[kept unchanged|cut]]."
- id: cordless-vacuum-listing
  messages:
    - user: |-
        Describe this product for a shopper, using the JSON only.

        {"product": "Whirra S3 cordless vacuum", "price_usd": 189, "weight_kg": 2.4, "runtime_minutes": 35, "charge_hours": 4, "features": {"removable_battery": true, "hepa_filter": true, "wall_mount_included": false, "wet_pickup": false}, "warranty_years": 2, "reviews": [{"rating": 5, "text": "Brilliant on wooden floors and light enough for my mother to carry upstairs with one hand."}, {"rating": 2, "text": "Hopeless on thick carpet. The bin is so small that I empty it twice per room."}, {"rating": 4, "text": "Much quieter than my old one. The cat no longer leaves the house."}]}
  replies:
    - "The Whirra S3 is a lightweight cordless vacuum priced at $189 that runs for about [[35|55]] minutes per charge. It has a HEPA filter and a [[removable|non-removable]] battery. Owners say it is quiet and performs best on [[hard floors|thick carpet]], though one found the dust bin too small. A two-year warranty is included."
    - "The vacuum comes [[without|with]] a wall mount."
- id: reef-survey-search
  messages:
    - user: "Any recent findings on the Tamaru reef?"
    - call: 'search_papers {"query": "Tamaru reef coral survey", "limit": 1}'
    - tool: |-
        Coral decline and partial refuge on the Tamaru reef. Abstract: We surveyed 64 sites annually for nine years. Live coral cover fell from 46% to 29%, with most losses following two marine heatwaves. Shallow sites suffered more than deep ones. Branching corals were hit hardest, whereas boulder corals changed little. Seaweed spread only after corals had died and was therefore a consequence, not a cause, of the decline. Fishing bans raised fish numbers but did not protect coral from bleaching. Transplanted fragments survived poorly, with just one in five alive after two years.
  replies:
    - "A nine-year survey found that living coral on the reef dropped sharply, mainly after heatwaves. The damage was worst in [[shallow|deep]] water. The authors conclude that [[coral death led to the spread of seaweed|the spread of seaweed led to coral death]]. Efforts to transplant coral were also tracked, and [[most|few]] of the fragments died within two years."
    - "Fishing bans [[failed|helped]] to shield the coral from bleaching."
- id: fraud-verdict-news
  messages:
    - user: |-
        Summarize the following news in a few sentences:

        A former charity treasurer was jailed for four years on Monday for stealing $610,000 meant for a children's hospice. Gordon Pell, 58, had denied the charges, but a jury in Marlow County convicted him on all nine counts after deliberating for two hours. Prosecutors said he spent the money on racehorses. The theft came to light when a volunteer, Ines Calder, noticed duplicate invoices; the charity's auditors had missed them for five years. His wife, Maureen, was acquitted of money laundering. Pell's lawyer said there would be no appeal.
  replies:
    - "Gordon Pell, once a charity's treasurer, has been given four years in prison for taking $610,000 intended for a children's hospice. He had pleaded [[not guilty|guilty]] to the nine counts. The scheme was uncovered by [[a volunteer|an auditor]] who spotted repeated invoices. His wife was [[cleared|convicted]] of laundering the money, which prosecutors said went on racehorses."
    - "According to his lawyer, Pell [[does not plan|plans]] to appeal."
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
- id: cup-semifinal-report
  messages:
    - user: |-
        Give me the gist of this match report.

        Harwick Rovers are out of the County Cup after a 3-2 defeat at Denholm Athletic. Rovers had led 2-0 at the break through Sam Okoro and Luis Prado, but the game turned on the hour when their captain, Will Hartley, was sent off for a second booking. Denholm substitute Kit Maddox scored twice in eight minutes before defender Anil Rao headed the winner in stoppage time. A crowd of 4,100 watched in heavy rain. Denholm, who have never won the trophy, meet Stanmoor in the final on 9 May.
  replies:
    - "Denholm Athletic came from two goals down to knock Harwick Rovers out of the County Cup. Rovers lost control after their captain was [[sent off|carried off injured]] in the second half. Kit Maddox levelled the score, and [[Anil Rao|Luis Prado]] grabbed the late winner. Denholm will now face Stanmoor as they chase their [[first|third]] title."
    - "At half-time, Rovers were [[ahead|behind]] by two goals."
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
- id: clockmaker-story
  messages:
    - user: |-
        Retell this story briefly.

        When old Bruna's eyes failed, she left her clock shop to her apprentice, Wick, and not to her son, who had never liked the ticking. The son, Aldo, sulked for a year. Then came the night of the flood. Wick was away at the fair, and it was Aldo who waded in and carried the clocks upstairs, one by one, until dawn. He saved all but the great oak clock, which was too heavy to lift. Wick returned and offered him half the shop. Aldo laughed, refused, and asked only for the smallest clock, the one that had never worked.
  replies:
    - "Bruna, losing her [[sight|hearing]], hands her shop to her apprentice Wick, which leaves her son Aldo resentful. When a flood strikes, [[Aldo|Wick]] spends the night hauling the clocks to safety. In gratitude, a share of the business is offered, and Aldo [[turns it down|accepts it]], asking for one tiny broken clock. It is a gentle tale about generosity."
    - "The great oak clock [[was not|was]] rescued from the water."
- id: river-pollution-ruling
  messages:
    - user: |-
        Brief me on this.

        The Court of Appeal has overturned a ruling that cleared Vantor Chemicals of polluting the River Esk. In a two-to-one decision, judges found that managers knew about a leaking tank for fourteen months and did nothing. The case was brought by a local angling club after the environmental regulator declined to act. Vantor must pay 3.2 million euros towards restoring the river, well short of the 10 million the club had sought. No individual executives face charges. The company, which has since replaced the tank, refused to apologise and said it would go to the Supreme Court.
  replies:
    - "Appeal judges have ruled [[against|in favour of]] Vantor Chemicals in a case over pollution of the River Esk. The action was brought by [[a fishing club|the environmental regulator]], and it centred on a tank that leaked for over a year. The decision was [[split|unanimous]], and the dispute now looks set to reach the Supreme Court."
    - "The sum awarded was [[less|more]] than the claimants had asked for."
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
- id: dental-clinic-search
  messages:
    - user: "Find me some info on Larch Street Dental."
    - call: 'search_places {"name": "Larch Street Dental"}'
    - tool: |-
        {"name": "Larch Street Dental", "hours": {"Monday-Thursday": "08:00-18:00", "Friday": "08:00-13:00", "Saturday": "closed", "Sunday": "closed"}, "attributes": {"AcceptingNewPatients": true, "WheelchairAccessible": true, "Sedation": false, "PaymentPlans": true}, "rating": 4.2, "reviews": [{"stars": 5, "text": "Dr Abara is the gentlest dentist I have ever had. She explained every step and my son actually wants to go back."}, {"stars": 2, "text": "The treatment was fine but the receptionist was rude, and I was billed twice for one X-ray."}, {"stars": 5, "text": "Always seen right on time, and the place is bright and very clean."}]}
  replies:
    - "Larch Street Dental is rated 4.2 and [[is|is not]] taking new patients. It opens on weekdays only, closing early at [[1 pm|4 pm]] on Fridays. Reviewers describe Dr Abara as gentle and say appointments run on time, although one had a bad experience with [[the receptionist|a hygienist]] and a billing error."
    - "The practice [[doesn't offer|offers]] sedation."
- id: climbing-gym-listing
  messages:
    - system: "You write short, neutral business profiles."
    - user: |-
        {"name": "Crux Yard", "type": "Climbing gym", "city": "Nettleford", "hours": {"Monday-Friday": "06:00-22:00", "Saturday-Sunday": "09:00-19:00"}, "day_pass": 16, "attributes": {"Bouldering": true, "RopeClimbing": false, "Showers": true, "Sauna": false, "GoodForKids": true, "Parking": "street only"}, "reviews": [{"stars": 5, "text": "They reset the routes every single week so I never get bored. Coaches are patient with total beginners."}, {"stars": 3, "text": "Packed after work, you queue for every wall. Mornings are lovely and empty though."}, {"stars": 2, "text": "No air conditioning and it was like an oven in July. Good coffee, I will give them that."}]}

        Profile this business.
  replies:
    - "Crux Yard is a child-friendly gym in Nettleford that offers [[bouldering only|bouldering and rope climbing]]. It opens at [[6 am|8 am]] on weekdays, and a day pass costs 16. Climbers like the frequently changed routes and patient coaches, but say it gets crowded in the [[evenings|mornings]] and can be very hot in summer."
    - "There [[are|are no]] showers at the gym."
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
- id: jeweller-burglary-news
  messages:
    - user: |-
        Summarise this.

        Two men have been arrested after a break-in at Ashgrove Jewellers in Tellbury early on Sunday. Police said the pair cut through the roof at about 3am and left with watches worth £84,000. The shop's alarm, which had been disconnected during building work, never sounded. A baker starting her shift across the road saw torchlight and dialled 999. Officers stopped a van on the ring road forty minutes later and recovered every one of the watches. Nobody was hurt. Owner Farida Noor said she hoped to reopen by Friday.
  replies:
    - "Police arrested two men after watches worth £84,000 were taken from a Tellbury jeweller. The burglars got in through the [[roof|cellar]] in the early hours of Sunday. The alarm [[did not go off|went off]], and a nearby baker called the police. Officers later pulled over a van and got back [[all|about half]] of the stolen goods."
    - "The shop's owner hopes to be trading again by [[Friday|Tuesday]]."
