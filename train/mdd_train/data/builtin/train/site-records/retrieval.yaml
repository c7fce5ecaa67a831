# Model-written.
- id: retrieval-cast-iron
  messages:
    - user: |-
        Answer from the passages: how do I restore a rusty cast iron pan?

        passage 1: Surface rust does not ruin a skillet. Scrub it with steel wool and warm soapy water until you see grey metal. For heavy rust, soak in equal parts white vinegar and water for no more than 60 minutes, since the acid will begin to pit the iron.

        passage 2: Dry the pan at once over a low flame. Rub on a very thin coat of canola oil, then wipe off as much as you can. Too much oil leaves a sticky finish. Butter is a poor choice because its milk solids burn. Bake upside down at 450 F for an hour and let it cool in the oven. Repeat three times.

        passage 3: Never put cast iron in the dishwasher. Avoid tomatoes and wine for the first few uses. A cracked pan cannot be safely repaired and should be discarded.
  replies:
    - |-
      1. Scour off the rust with steel wool. If it's stubborn, use a half-and-half vinegar bath for [[figure:an hour|a day]] at most.
      2. Dry it [[contradiction:straight away on the stove|slowly in the open air]].
      3. Apply a [[contradiction:barely-there|thick, generous]] layer of [[figure:canola oil|butter]].
      4. Bake it face down at [[figure:450|350]] F (about 230 C), and go through the oiling and baking several times.

      Afterwards, wash it by hand and [[contradiction:hold off on|start with]] acidic foods such as tomatoes. If the pan has a crack, it [[contradiction:should be thrown out|can be mended and used safely]].
- id: retrieval-noodle-bar
  messages:
    - system: |-
        Write an objective overview of the business using only the structured data.
    - user: |-
        {"name": "Little Heron Noodle Bar", "address": "418 Quarry Street", "city": "Marlow Springs", "categories": "Ramen, Japanese, Bars", "hours": {"Tuesday": "11:30-21:00", "Wednesday": "11:30-21:00", "Thursday": "11:30-21:00", "Friday": "11:30-23:00", "Saturday": "11:30-23:00"}, "attributes": {"Reservations": false, "OutdoorSeating": true, "WiFi": null, "TakeOut": true, "Delivery": false, "Parking": {"street": true, "lot": false, "valet": false}, "LiveMusic": null}, "stars": 4.0, "reviews": [{"stars": 5, "text": "The black garlic ramen is the best thing I have eaten this year. Our server remembered us from a single visit months ago."}, {"stars": 3, "text": "Good broth, but we stood outside for forty minutes on a Friday and the room is so loud we gave up talking."}, {"stars": 4, "text": "Plenty of vegan choices. The dumplings were a little dry. Fair prices for the size of the bowls."}]}
  replies:
    - |-
      Little Heron Noodle Bar is a four-star ramen spot on [[figure:Quarry|Harbor]] Street in Marlow Springs. It opens Tuesday to [[figure:Saturday|Sunday]] from 11:30 a.m., staying open until [[figure:11 p.m.|1 a.m.]] on its last two nights. Tables [[contradiction:cannot be booked|can be booked ahead]], and there is seating outside. Takeout is offered, and drivers can park [[contradiction:on the street|in the restaurant's own lot]]. [[unsupported:The listing doesn't say whether there is Wi-Fi|Guests have free Wi-Fi]]. Diners praise the black garlic ramen and the [[contradiction:wide|very limited]] vegan selection, though one described a long wait and a [[contradiction:noisy|silent, empty]] dining room.
- id: retrieval-heat-pump
  messages:
    - system: |-
        Use the search results below and cite them by number.

        [1] Air-source heat pumps move heat rather than make it, delivering about three units of heat per unit of electricity in mild weather. Efficiency declines as it gets colder, but cold-climate models keep working down to -25 C. They typically last 15 years.

        [2] Ground-source systems cost about twice as much to install because of drilling, but are cheaper to run, since soil temperature is steady all year. The buried loop can last 50 years. Small gardens can be served by a vertical borehole.

        [3] The Tarn County rebate pays $2,500 toward an air-source unit and $6,000 toward a ground-source one. Homeowners must apply before work begins and use a registered installer. Rental properties are not eligible. Payment usually arrives eight weeks after inspection.
    - user: |-
        Air source or ground source, what's the difference, and is there any help with the cost?
  replies:
    - |-
      Air-source units are roughly half the price to put in, but they become [[contradiction:less|more]] efficient as the temperature drops [1][2]. Expect one to serve for about [[figure:15|50]] years. Ground-source has [[contradiction:lower|higher]] running costs, and a small garden [[contradiction:need not rule it out|rules it out]] [2].

      Tarn County offers **[[figure:$2,500|$3,500]]** for air-source and **$6,000** for ground-source [3]. Send in your application [[contradiction:ahead of the installation|once the installation is finished]]. The money tends to come about [[figure:two months|two weeks]] after the inspection. It's worth getting a few quotes, since the results give no actual prices.
- id: retrieval-headphones
  messages:
    - user: |-
        Turn this into a short product overview for our comparison page.

        {"product": "Auralo Drift 2", "type": "over-ear headphones", "price_usd": 149.0, "weight_g": 255, "battery_hours": {"anc_on": 32, "anc_off": 50}, "warranty_months": 24, "colors": ["black", "sand", "navy"], "features": {"noise_cancelling": true, "multipoint": true, "foldable": false, "water_resistant": null, "wired_jack": true, "case_included": false, "replaceable_pads": true}, "rating": 4.3, "review_count": 812, "reviews": [{"by": "Tomasz", "stars": 5, "text": "Wore them on an eleven hour flight with glasses and no sore spots at all. Engine noise just disappears."}, {"by": "Renee", "stars": 3, "text": "Music is great, but colleagues say I sound like I am underwater on calls. The app keeps logging me out."}, {"by": "Ibby", "stars": 4, "text": "Bass is heavy out of the box and easy to tame with the equalizer. Wish they came with a case."}]}
  replies:
    - |-
      **Auralo Drift 2 ([[figure:$149|$119]])**

      These 255 g over-ears run for [[figure:32|50]] hours with noise cancelling switched on. They [[contradiction:also work over a cable|are wireless only]] and can pair with more than one device. They [[contradiction:don't fold, and no case is supplied|fold into the supplied case]]. [[unsupported:Water resistance isn't specified|They are rated IPX4 against splashes]]. The warranty lasts [[figure:two years|one year]].

      More than 800 buyers give them 4.3 on average. One found them [[contradiction:comfortable|painful]] on a long flight, while another [[contradiction:complained about|praised]] how her voice sounds on calls.
- id: retrieval-tick-bite
  messages:
    - user: |-
        Question: what should I do when I find a tick on my dog?

        Passage 1: Grip the tick with fine tweezers as close to the skin as possible and pull steadily upward. Do not squeeze its body, burn it or smother it with petroleum jelly, which can make it release saliva into the wound. Clean the spot with antiseptic.

        Passage 2: Lyme bacteria usually need at least 24 hours of attachment to pass to the host. Most exposed dogs never become ill. In those that do, lameness and fever appear two to five months later. Dogs do not develop the bull's-eye rash seen in people. Treatment is normally doxycycline for four weeks.

        Passage 3: Keep the tick in a sealed jar in case your vet wants to identify it. Check pets daily in spring and autumn. Dog products containing permethrin are toxic to cats.

        Reply briefly, from the passages only.
  replies:
    - |-
      Take hold of it with tweezers [[contradiction:right against the skin|around its swollen body]], draw it out steadily and disinfect the bite (passage 1). Then [[contradiction:save it in a closed container|flush it away, as the vet has no use for it]]. Speed helps, because Lyme disease generally takes [[figure:a day|a week]] or more to be transmitted. [[contradiction:Only a minority of|Nearly all]] exposed dogs get sick, but watch for limping or a temperature two to five [[figure:months|days]] on. A vet would usually treat that with about a month of [[figure:doxycycline|permethrin]]. If you also have a cat, be aware that some canine tick products are [[contradiction:poisonous|just as suitable]] for it.
- id: retrieval-hostal-mirador
  messages:
    - system: |-
        Redacta una descripción neutral del alojamiento a partir de la ficha.
    - user: |-
        {"nombre": "Hostal El Mirador de Arce", "localidad": "Puebla del Risco", "habitaciones": 14, "precio_desde_eur": 58, "recepcion": "08:00-22:00", "entrada": "15:00", "salida": "11:00", "servicios": {"wifi": true, "ascensor": false, "mascotas": true, "piscina": false, "aparcamiento": null, "desayuno_incluido": false, "aire_acondicionado": true}, "desayuno_eur": 7, "nota": 8.4, "opiniones": [{"nota": 10, "texto": "Las vistas al valle desde la terraza son espectaculares y la dueña, Amparo, nos preparó un mapa con las mejores rutas."}, {"nota": 6, "texto": "Todo muy limpio, pero las paredes son de papel y las campanas de la iglesia suenan toda la noche."}, {"nota": 9, "texto": "A cinco minutos andando de la plaza. Camas cómodas. Subir las maletas al tercer piso fue lo peor de la estancia."}]}
  replies:
    - |-
      El Mirador de Arce es un hostal de [[figure:catorce|cuarenta]] habitaciones en Puebla del Risco, con precios desde [[figure:58|85]] euros. El desayuno [[contradiction:se paga aparte|va incluido]]. Tiene wifi y aire acondicionado y [[contradiction:admite|prohíbe los]] animales, pero carece de ascensor. [[unsupported:La ficha no aclara si hay aparcamiento|Dispone de garaje gratuito]]. La recepción atiende hasta las [[figure:diez|doce]] de la noche. Los huéspedes, que le dan un 8,4, destacan las vistas y [[contradiction:la limpieza|el silencio nocturno]], y uno señala que la plaza queda [[contradiction:a un corto paseo|demasiado lejos para ir a pie]].
- id: retrieval-canal-history
  messages:
    - system: |-
        You are a local history library's reference assistant.
    - user: |-
        Why did the Wexcombe Canal close?
    - call: |-
        search_archive {"query": "Wexcombe Canal closure", "top_k": 3}
    - tool: |-
        [{"doc": "Waterways of the Vale", "text": "Engineered by Josiah Crake and opened in 1798, the canal carried coal from Ashby Moor down to the mills at Wexcombe. Tolls peaked in 1838. The summit was always short of water in summer."}, {"doc": "Railway Comes to Wexcombe", "text": "The line opened in 1846 and halved the price of coal carriage. The railway company bought the canal six years later and, despite a promise to Parliament, neglected it."}, {"doc": "Canal Trust leaflet", "text": "The Hollin tunnel collapsed in 1901 and was never repaired. Formal abandonment followed in 1914, over the objections of local farmers. Volunteers led by Edith Marsh have since reopened 5 of the 22 miles. There are no plans to restore the tunnel."}]
  replies:
    - |-
      Mostly because of the railway. Trains arrived in [[figure:1846|1864]] and moved [[figure:coal|timber]] for half the price. In 1852 [[contradiction:the railway firm took over the canal|the canal's owners took over the railway]], and the waterway was left to decay. A tunnel caved in thirteen years [[contradiction:before|after]] the route was officially given up, a step that farmers in the area [[contradiction:opposed|had campaigned for]].

      Just under a quarter of its length is open again thanks to volunteers under [[figure:Edith Marsh|Josiah Crake]], and rebuilding the tunnel [[contradiction:is not on the agenda|is their next project]].
- id: retrieval-garage-listing
  messages:
    - system: |-
        Write directory blurbs from the record and submit them with publish_listing. A null means unknown.
    - user: |-
        {"name": "Buckley & Daughters Auto", "city": "Fenn Lake", "since": 1987, "hours": {"Mon-Fri": "7:30-18:00", "Sat": "8:00-12:00", "Sun": "closed"}, "attributes": {"ByAppointmentOnly": false, "AcceptsCreditCards": true, "LoanerCars": false, "Shuttle": true, "Towing": null, "ServicesEVs": true, "BodyWork": false}, "stars": 4.5, "reviews": [{"stars": 5, "text": "The dealer wanted $1,900 for a new rack. Carla found a loose clamp and charged me forty bucks. Customer for life."}, {"stars": 2, "text": "Work was fine, but the car was ready two days later than promised and nobody phoned me. I had to chase them three times."}, {"stars": 5, "text": "They text you photos of the worn parts before doing anything. The waiting room is tiny, so take the shuttle home or bring a coat and go for a walk."}]}
  replies:
    - call: publish_listing
      arguments:
        rating: |-
          [[figure:4.5|3.5]]
        blurb: |-
          Buckley & Daughters has been fixing cars in Fenn Lake since [[figure:1987|1978]]. It is open weekdays until 6 p.m. and on [[figure:Saturday|Sunday]] mornings, and [[contradiction:walk-ins are accepted|an appointment is required]]. The shop handles electric vehicles [[contradiction:but not|as well as]] bodywork. Customers can use a [[contradiction:shuttle|loaner car]] while repairs are under way. [[unsupported:|It also runs a 24-hour tow truck. ]]Reviewers value its honest pricing and photo updates, although one reported [[contradiction:a late job and poor communication|shoddy repairs]].
- id: retrieval-lost-permit
  messages:
    - user: |-
        I lost my Norvale residence card while travelling. What now? Here's what the search turned up:

        (1) Report a lost card to the local police within 72 hours and keep the written report. Once reported, the card is cancelled permanently and cannot be used even if found.

        (2) Replacement cards are issued only inside Norvale. Residents abroad should apply at a consulate for a re-entry visa, valid for a single entry within 30 days. The fee is 85 crowns. Applicants must attend in person, except children under twelve, for whom a parent may apply.

        (3) After returning, book a fingerprint appointment with the Migration Office. The new card costs 140 crowns and arrives by registered post in about six weeks. It carries the same expiry date as the old one. Your right to work continues while you wait.
  replies:
    - |-
      First, tell the police where you are within **[[figure:three days|seven days]]**. If the card turns up after that, it [[contradiction:will no longer be valid|can be reactivated]].

      Next, [[contradiction:go to a consulate yourself|post a form to a consulate]] for a re-entry visa, which is good for [[figure:one trip|two trips]] in.

      Back in Norvale, give your fingerprints and pay [[figure:140|85]] crowns for the replacement, making 225 in fees altogether. You [[contradiction:can keep working|must stop working]] during the six weeks or so it takes. The new card [[contradiction:runs out when the old one would have|starts a fresh period of validity]].
- id: retrieval-kletterhalle
  messages:
    - user: |-
        Schreib bitte einen kurzen Überblick zu diesem Eintrag.

        {"name": "Griffwerk Boulderhalle", "ort": "Neustadt am Ried", "flaeche_qm": 1200, "tageskarte_eur": 13.5, "leihschuhe_eur": 4, "zeiten": {"Mo-Fr": "10:00-23:00", "Sa-So": "09:00-20:00"}, "merkmale": {"kinderbereich": true, "seilklettern": false, "sauna": null, "cafe": true, "barzahlung": false, "duschen": true, "anmeldung_noetig": false}, "sterne": 4.6, "bewertungen": [{"sterne": 5, "text": "Jede Woche werden neue Routen geschraubt, und auch als Anfängerin habe ich genug gefunden. Das Team erklärt alles geduldig."}, {"sterne": 3, "text": "Unter der Woche ist es ab 18 Uhr so voll, dass man an jeder Wand ansteht. Vormittags hat man dagegen seine Ruhe."}, {"sterne": 4, "text": "Sehr guter Kuchen und faire Preise. Im Sommer wird es unter dem Blechdach leider richtig heiß, da hilft auch das offene Tor nicht."}]}
  replies:
    - |-
      Das Griffwerk in Neustadt am Ried bietet auf [[figure:1.200|2.100]] m² Bouldern, [[contradiction:aber kein|und außerdem]] Seilklettern. Der Tageseintritt kostet [[figure:13,50|15,30]] Euro, mit Leihschuhen 17,50 Euro; bezahlt wird [[contradiction:bargeldlos|ausschließlich bar]]. Werktags ist bis 23 Uhr geöffnet, am Wochenende bis 20 Uhr. Es gibt ein Café, Duschen und einen Bereich für Kinder. Gäste loben die [[figure:wöchentlich|monatlich]] wechselnden Routen und das [[contradiction:geduldige|strenge, aber wortkarge]] Personal. Wer Gedränge meiden will, kommt unter der Woche am besten [[contradiction:vormittags|abends]].
- id: retrieval-backup-docs
  messages:
    - system: |-
        Help-centre bot for Cloudcrate. Retrieved articles:

        ## Restoring files
        Deleted files stay in the Bin for 30 days on Basic and 180 days on Team. Open Bin, tick the files and choose Restore. They return to their original folder. Sharing links are not restored and must be created again.

        ## Emptying the Bin
        Only a workspace owner can empty the Bin. Emptying is permanent, and Support cannot recover the files. Items in the Bin count toward your storage quota.

        ## Rewind
        Rewind returns a whole folder to an earlier moment and is useful after ransomware. It is available on Team only, from the website and not the mobile app. Up to 50,000 files can be rewound at once. You receive an email when it finishes.
    - user: |-
        We're on Team. A colleague deleted a load of stuff about two months ago. Can we get it back?
  replies:
    - |-
      Very likely, yes. Your plan keeps deleted items for [[figure:180|90]] days, so two months is well inside the limit. Select them in the **Bin** and click **[[figure:Restore|Rewind]]**, and they'll reappear [[contradiction:where they used to be|in a new recovery folder]]. Old share links [[contradiction:will need remaking|will start working again]].

      For a whole folder, Rewind handles as many as [[figure:50,000|5,000]] files in one go, and you run it [[contradiction:in a browser|from the phone app]]. One caveat: if an owner has emptied the Bin, [[contradiction:not even Support can|only Support can]] bring those files back. I can't see your Bin from here.
- id: retrieval-campground
  messages:
    - user: |-
        What's Otter Bend like? We have a dog and a 30-foot trailer.
    - call: |-
        get_place {"name": "Otter Bend Campground"}
    - tool: |-
        {"name": "Otter Bend Campground", "season": "May 1 - Oct 15", "sites": 46, "nightly_usd": {"tent": 24, "rv": 41}, "max_rv_length_ft": 35, "office_hours": "9:00-17:00", "quiet_hours": "22:00-7:00", "attributes": {"dogs_allowed": true, "dogs_on_beach": false, "electric_hookup": true, "sewer_hookup": false, "showers": true, "laundry": null, "boat_rental": true}, "stars": 4.2, "reviews": [{"stars": 5, "text": "Loop C is shaded and right on the river. We saw herons every morning and the kids lived in the rented canoes."}, {"stars": 3, "text": "Zero phone signal, and the mosquitoes in June were brutal. Bathrooms were spotless, to be fair."}, {"stars": 4, "text": "Loop A backs onto the highway, so avoid it. Hosts were lovely and helped us reverse in after dark."}]}
  replies:
    - |-
      It should suit you. Your trailer is [[contradiction:five feet under|five feet over]] the length limit, and an RV pitch costs [[figure:$41|$24]] a night, with power [[contradiction:but no|and a]] sewer connection. Dogs are welcome [[contradiction:except on|everywhere, including]] the beach. The season ends in mid-[[figure:October|November]]. [[unsupported:I couldn't tell whether there's a laundry|There's a coin laundry beside the office]].

      Campers rate it 4.2 and suggest Loop [[figure:C|A]] for shade by the river. One mentions very clean bathrooms and [[contradiction:no|strong]] mobile reception. Bring insect repellent if you go in early summer.
