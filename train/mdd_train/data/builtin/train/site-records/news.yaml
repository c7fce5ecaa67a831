# Model-written.
- id: news-ferry-aground
  messages:
    - user: |-
        Summarize this story in one paragraph.

        PORT ELLERY - A ferry carrying 212 passengers and 18 crew ran onto a sandbank off Gannet Point shortly after 6 a.m. on Tuesday. The Marigold, operated by Sunder Line, had lost steering about ten minutes earlier, the coastguard said. Two lifeboats took all the passengers ashore while the crew stayed aboard. Three people were treated for bruises at the quay and nobody was taken to hospital.
        Harbourmaster Ines Valcourt said divers had found no sign of a fuel leak. Tugs freed the ship on the evening tide, and it was then towed to the yard at Brackwater.
        Union organiser Tom Adeyemi said engineers had complained twice about the rudder pump since March. The company's chief executive, Rolf Haugen, denied receiving any complaint. Sailings are suspended until Friday and tickets will be refunded in full.
  replies:
    - |-
      A Sunder Line ferry with 230 people on board became stuck on a sandbank early on [[figure:Tuesday|Thursday]], minutes [[contradiction:after|before]] its steering failed. Lifeboats brought off [[contradiction:every passenger, though the crew remained on the ship|the crew, though the passengers remained on the ship]], and injuries were limited to bruising in [[figure:three|thirteen]] people. No fuel appears to have escaped, according to the harbourmaster. The vessel was pulled clear that evening and taken to [[figure:Brackwater|Gannet Point]]. A union official says the rudder pump had been flagged before, while the firm's boss [[contradiction:disputes|admits]] having been told. Travellers will get [[contradiction:all|half of]] their money back while the service is halted.
- id: news-sales-call-scheduling
  messages:
    - system: |-
        You turn call transcripts into short CRM notes.
    - user: |-
        Dara (Rotawise): Thanks for making time. How are you building schedules today?
        Mr. Okafor (Pell Street Bakeries): Spreadsheets. We tried ShiftNest last year and dropped it, the staff hated the phone app. Price was fine, honestly.
        Dara: How many people?
        Mr. Okafor: Ninety in the shops and another thirty in the central kitchen. Overtime is what's killing us.
        Dara: The Plus plan warns you before anyone goes over. It's six dollars a head per month, five if you pay annually.
        Mr. Okafor: Does it talk to our payroll? We're on Ledgerly.
        Dara: Not directly yet. You'd export a file each week. A connector is planned but I can't give you a date.
        Mr. Okafor: Hm. I can't sign anyway, that's my sister Adaeze, she runs finance. I'd want to pilot it in one shop before she sees a quote.
        Dara: Sure. I'll send pilot logins on Monday, free for three weeks.
        Mr. Okafor: And I'll get you the staff list.
  replies:
    - |-
      **Pell Street Bakeries: discovery call**

      - About [[figure:120|190]] employees, scheduled by spreadsheet; overtime is the main headache.
      - They abandoned [[figure:ShiftNest|Ledgerly]] because [[contradiction:workers disliked its mobile app|it cost too much]].
      - Dara pitched Plus at $6 per person monthly, or $5 on a yearly contract.
      - Payroll data [[contradiction:would have to be exported by hand for now|would sync automatically from day one]].
      - The purchase decision rests with [[contradiction:his sister, who heads finance|Mr. Okafor himself]].
      - Next: a no-cost [[figure:three-week|three-month]] trial at a single location. [[contradiction:Dara supplies logins and the customer supplies a roster|The customer supplies logins and Dara supplies a roster]].
- id: news-chat-cabin-weekend
  messages:
    - user: |-
        I muted the group all day. What did I miss? (I'm Jo.)

        Priya: bad news, the lake cabin cancelled on us. burst pipe
        Marek: nooo
        Priya: found another one in Alder Gap, 480 for both nights, so 60 more than the old one
        Lotte: does it take dogs
        Priya: it doesn't, sorry
        Lotte: ok Biscuit can stay with my mum. book it
        Marek: I can drive but I'm on shift till 7 on Friday
        Lotte: I'll take the train at noon then and pick up the keys
        Priya: booked! paid the whole thing, send me 120 each whenever
        Marek: sent
        Lotte: will do on payday
        Priya: Jo is on breakfast, I'm doing Saturday dinner. Marek you're banned from cooking after last time
        Marek: fair. firewood is on me
        Lotte: forecast says rain Saturday, sun Sunday, so let's do the hike on the last day
        Priya: agreed
  replies:
    - |-
      The original place fell through because of a plumbing problem, so [[figure:Priya|Lotte]] reserved one in Alder Gap that's a bit [[contradiction:pricier|cheaper]]. Your share is [[figure:120|160]], and so far only [[contradiction:Marek has paid her back|Lotte has paid her back]]. Lotte's dog [[contradiction:is staying behind|is coming along]]. She's going ahead by rail to collect the keys, and Marek will drive once he finishes work on Friday evening. You've been put in charge of [[contradiction:breakfast|bringing the firewood]]. The walk is planned for [[figure:Sunday|Saturday]], when the weather looks better, but I'd pack a raincoat anyway.
- id: news-bill-rental-deposits
  messages:
    - system: |-
        Explain legislation in plain language for readers of a civic newsletter.
    - user: |-
        Assembly Bill 417, Residential Deposit Fairness Act.
        Sec. 1. A landlord shall not demand a security deposit exceeding one month's rent. Current law permits two months' rent.
        Sec. 2. The deposit, with an itemized statement of deductions, shall be returned within 21 days after the tenant vacates. No deduction shall be made for ordinary wear.
        Sec. 3. A tenant may request a joint inspection before vacating. Upon request, the landlord shall attend or send an agent.
        Sec. 4. A landlord who withholds a deposit in bad faith is liable for twice the amount withheld. The burden of proving that a deduction was reasonable lies on the landlord.
        Sec. 5. This Act does not apply to an owner-occupied building of four or fewer units.
        Sec. 6. The Office of Consumer Affairs shall report to the Housing Committee every two years.
        Sec. 7. This Act applies to leases signed on or after July 1, 2028. Existing leases are unaffected.
  replies:
    - |-
      The measure would [[contradiction:halve|double]] the largest deposit a renter can be asked for. After a move-out, owners would have [[figure:three weeks|three months]] to hand the money back and list anything they kept. Renters [[contradiction:could ask for|would be obliged to arrange]] a walk-through before leaving. In a dispute it would fall to the [[contradiction:owner to justify the charges|renter to disprove the charges]], and keeping money dishonestly would cost [[figure:double|triple]] the sum. Small buildings where the owner lives are [[contradiction:exempt|covered too]]. The rules would reach only agreements made from [[figure:July|January]] 2028 onward.
- id: news-abstract-hedgerows
  messages:
    - user: |-
        Give me a lay summary of this abstract.

        Hedgerow restoration is widely subsidised, but its effect on crop pollination is uncertain. We surveyed 64 apple orchards in the Verrin Valley over five seasons, comparing 32 bordered by restored hedgerows with 32 matched controls. Wild bee abundance was 48% higher at restored sites, whereas honeybee visitation did not differ. Fruit set rose by 9%, with the benefit concentrated within 50 m of the field edge and undetectable beyond 120 m. Gains emerged only from the third year after planting. Contrary to growers' concerns, aphid damage was lower beside hedgerows, which we tentatively attribute to hoverfly predation. Fruit size and sugar content were unchanged. An economic model suggests that planting costs are recovered in eleven years without subsidy and in four with it. Because sites were not randomly assigned, residual confounding by farm management cannot be excluded.
  replies:
    - |-
      Researchers spent five seasons watching [[figure:apple|cherry]] orchards with and without replanted hedges. The hedged ones had nearly half again as many [[figure:wild bees|honeybees]], and a little more of their blossom turned into fruit, mostly on trees [[contradiction:close to|far from]] the boundary. The payoff [[contradiction:took a few years to appear|was there from the first year]]. Farmers had worried about pests, [[contradiction:yet aphids did less harm|and aphids did indeed do more harm]] near the hedges. With public support, the outlay would be earned back in about [[figure:four|eleven]] years. The authors [[contradiction:concede that|rule out the idea that]] differences in how the farms are run might explain part of this.
- id: news-museum-painting
  messages:
    - system: |-
        You prepare the morning digest. Post each summary with the post_digest tool.
    - user: |-
        A seascape stolen from the Halloran Gallery in 1994 has been returned after a retired plumber bought it at a house clearance for 40 pounds. Derek Maunsell, 71, hung it in his hallway for two years before his granddaughter, an art student, spotted a gallery stamp on the back. He rang the police the same day.
        The work, Low Water at Skerry by Agnes Thorne, is valued at about 350,000 pounds. Conservator Mei Lindqvist said the canvas was "in remarkably good shape", although the original frame is lost. Detective Inspector Paul Rennick said that Mr Maunsell was not under suspicion and that the thieves had never been identified. A second picture taken on the same night is still missing.
        The gallery's insurer offered a reward of 5,000 pounds, which Mr Maunsell turned down, asking only for a lifetime pass. The painting goes back on show in October after cleaning.
  replies:
    - call: post_digest
      arguments:
        headline: |-
          Stolen seascape home after [[figure:1994|1984]] theft
        summary: |-
          A picture by [[figure:Agnes Thorne|Mei Lindqvist]] worth roughly a third of a million pounds has resurfaced in the home of a former [[figure:plumber|policeman]] who picked it up for next to nothing. He alerted officers [[contradiction:as soon as|two years after]] a relative noticed a mark on its reverse. The canvas has survived [[contradiction:well|badly]], but its frame is gone. Nobody knows who took it, and another work from the same raid [[contradiction:has yet to turn up|was recovered with it]]. The finder [[contradiction:declined|accepted]] a cash reward.
- id: news-huelga-autobuses
  messages:
    - user: |-
        Resume esta noticia con tus palabras.

        La huelga de autobuses de Valdemora terminó anoche tras nueve días de paro. La plantilla aprobó el acuerdo por 311 votos contra 142. El texto recoge una subida salarial del 4,5 % este año, lejos del 7 % que pedía el comité, y la contratación de 40 conductores. La empresa, Transval, retiró el plan de turnos partidos que había desencadenado el conflicto.
        La negociación se desbloqueó el domingo, después de que la alcaldesa, Nuria Bastida, se ofreciera como mediadora. «Nadie se va del todo contento», declaró el portavoz sindical, Íker Salcedo. La asociación de comerciantes calcula que las ventas del centro cayeron una quinta parte durante el paro.
        Las líneas diurnas circulan desde hoy con normalidad, pero las nocturnas no volverán hasta el sábado. El Ayuntamiento descarta subir el precio del billete y prorrogará los abonos mensuales sin coste.
  replies:
    - |-
      Los autobuses vuelven a Valdemora después de [[figure:nueve días|nueve semanas]] de protesta. Algo más de dos tercios de los votos respaldaron un pacto con un aumento de sueldo [[contradiction:inferior|superior]] al reclamado y [[figure:cuarenta|setenta]] nuevos chóferes. La compañía [[contradiction:renuncia a|mantiene]] los horarios que originaron la disputa. La mediación que ofreció [[figure:Nuria Bastida|Íker Salcedo]] precedió al desbloqueo, y son [[contradiction:los comerciantes|los sindicatos]] quienes estiman un 20 % menos de ventas en el centro. El servicio de noche tardará un poco más en regresar, y viajar [[contradiction:no será|será]] más caro.
- id: news-earnings-bikes
  messages:
    - system: |-
        Condense business news for a busy reader. Use only the article.
    - user: |-
        Corvane Cycles swung to a third-quarter loss of $14 million, from a profit of $6 million a year earlier, after recalling 38,000 electric bikes with faulty chargers. Revenue nonetheless climbed 8% to $270 million, as strong demand in Europe outweighed a slump in North America.
        The chargers were made by a supplier, Tessik Power, which Corvane sued last month. Tessik says Corvane altered the design without telling it. No injuries have been reported.
        Finance chief Alma Reyes will step down in December and be succeeded by the treasurer, Jun Watabe. The board kept the dividend at 12 cents but halted share buybacks. The company also put off opening its Ohio plant until next spring.
        Shares fell 11% at the open, then recovered to close 2% higher after chief executive Neil Abara told analysts that insurance should cover most of the recall. Analyst Greta Sohl of Finch & Marlow called that forecast "optimistic".
  replies:
    - |-
      A charger recall pushed Corvane **[[figure:$14 million|$41 million]] into the red**, a $20 million reversal on last year, even as sales grew thanks to [[figure:European|North American]] buyers. [[contradiction:The bike maker is taking its supplier to court|The supplier is taking the bike maker to court]]. [[figure:Alma Reyes|Neil Abara]] is leaving at the end of the year. Shareholders' payout is [[contradiction:unchanged|being cut]], and a new factory has been delayed. The stock [[contradiction:sank at first but finished up|rose at first but finished down]] on the day, with [[contradiction:the CEO|an outside analyst]] predicting that insurers will foot the bulk of the bill.
- id: news-support-chat-sofa
  messages:
    - system: |-
        Summarize the chat for the next agent on shift.
    - user: |-
        Customer (Helen Brandvold): My sofa came yesterday and it's the wrong colour. I ordered moss green, this is slate grey.
        Agent (Kofi): I'm sorry. I can see the warehouse picked the wrong item. Is it damaged at all?
        Helen: No, it's fine otherwise. But I'd already given my old one away before it came, so I can't be without it.
        Kofi: Understood. I can offer 20% off if you keep the grey, or an exchange in about five weeks.
        Helen: Exchange, please. Can I use this one until then?
        Kofi: Yes. We'll collect it when we bring the new one.
        Helen: And I paid $79 for delivery.
        Kofi: I've asked my supervisor to approve refunding that. I can't promise it, but you'll hear by Wednesday.
        Helen: OK. Email me, don't ring, I work nights and sleep in the day.
        Kofi: Noted.
  replies:
    - |-
      Ms. Brandvold received a [[figure:grey sofa in place of a green one|green sofa in place of a grey one]] owing to a mistake [[contradiction:at our warehouse|in her own order]]. It arrived intact. She [[contradiction:passed on the discount in favour of a swap|took the discount rather than a swap]]. A replacement takes roughly [[figure:five weeks|five days]], and she may sit on the current one meanwhile. Reimbursement of her [[figure:$79|$97]] shipping charge [[contradiction:still awaits a supervisor's decision|has the supervisor's go-ahead]], with word due to her by Wednesday. She wants to be contacted [[contradiction:in writing|by phone]].
- id: news-cup-final
  messages:
    - user: |-
        tl;dr please

        Harrowgate Athletic lifted the Northern Women's Cup for the first time on Saturday, coming from behind to beat holders Dunmere 3-2 after extra time in front of 18,400 fans.
        Dunmere led by two at the break through Sasha Quill and a Bea Toller penalty. The match turned on the hour when their captain, Orla Finch, was sent off for a second booking. Substitute Yemi Balogun pulled one back five minutes later and levelled in stoppage time. Defender Carys Pugh, who had never scored for the club, headed the winner in the 113th minute.
        Dunmere coach Martin Voss refused to blame the referee. "The card was right. We stopped playing," he said. Harrowgate's Lena Sorby, appointed only in January, dedicated the win to goalkeeper Ana Ruiz, who missed the final with a broken wrist. The sides meet again in the league next month.
  replies:
    - |-
      Harrowgate won their [[figure:first|third]] Northern Women's Cup, overturning a two-goal half-time deficit against the [[contradiction:defending champions|side that had never held the trophy]]. The comeback began shortly [[contradiction:after|before]] Dunmere's skipper was dismissed. Balogun struck twice [[contradiction:off the bench|having started the match]], and [[figure:Carys Pugh|Bea Toller]] settled the five-goal contest in extra time. The losing coach [[contradiction:accepted|condemned]] the red card, while his opposite number paid tribute to her keeper, sidelined by a fractured [[figure:wrist|ankle]].
- id: news-stadtrat-hallenbad
  messages:
    - system: |-
        Du fasst Lokalnachrichten knapp und in eigenen Worten zusammen.
    - user: |-
        Das Hallenbad in Obertessin wird saniert und nicht abgerissen. Das hat der Stadtrat am Donnerstag mit 19 zu 12 Stimmen beschlossen. Bürgermeister Jens Aurich hatte für einen Neubau geworben, der 21 Millionen Euro gekostet hätte. Die Sanierung wird auf 13 Millionen geschätzt, wovon das Land 4 Millionen übernimmt.
        Vor der Abstimmung hatte eine Bürgerinitiative um die Lehrerin Maren Kolbe 6.200 Unterschriften für den Erhalt übergeben. Das Bad ist seit Februar geschlossen, weil ein Gutachter Rost an den Dachträgern entdeckt hatte. Verletzt wurde niemand.
        Die Arbeiten sollen im Herbst beginnen und zwei Jahre dauern. Das Sprungbecken bleibt erhalten, die Sauna entfällt. Schulklassen fahren so lange mit dem Bus nach Lindach. Kämmerin Sabine Roth warnte, die Kosten könnten noch steigen. Über die Eintrittspreise will der Rat erst nach dem Umbau entscheiden.
  replies:
    - |-
      Obertessin behält sein altes Schwimmbad: Der Rat entschied sich [[contradiction:gegen den Wunsch|auf Wunsch]] des Bürgermeisters für die Instandsetzung. Sie ist rund 8 Millionen Euro [[contradiction:günstiger|teurer]] als ein neues Gebäude, und vom Land kommen [[figure:vier|sieben]] Millionen. Gut [[figure:6.000|16.000]] Menschen hatten sich per Unterschrift dafür eingesetzt. Wegen Korrosion am Dach ist das Haus seit [[figure:Februar|September]] zu. Nach zweijähriger Bauzeit müssen Gäste auf [[contradiction:die Sauna|das Sprungbecken]] verzichten. Was der Eintritt dann kostet, [[contradiction:ist noch offen|steht bereits fest]].
- id: news-abstract-code-review
  messages:
    - system: |-
        You keep a research group's reading list. Save a short paraphrase of each paper.
    - user: |-
        Smaller Is Sooner: A Field Experiment on Code Review (Imani Dorsey and Pavel Hruby)
        We randomly assigned 86 teams at a logistics software company either to a soft limit of 200 changed lines per pull request or to their usual practice for six months. Median time to merge fell from 30 hours to 15 under the limit. Reviewers left more comments per line, but the rate of defects reaching production did not change significantly. Junior developers benefited most; senior developers reported frustration at having to split refactorings. Build-server costs rose by 17% because more requests were opened. Earlier observational work by Castellan suggested that small changes halve defects, and our results do not support that claim. After the experiment ended, 70% of treated teams kept the limit voluntarily. Our analysis scripts are public, but the data cannot be released for contractual reasons.
  replies:
    - call: save_note
      arguments:
        authors: |-
          Dorsey and [[figure:Hruby|Castellan]]
        note: |-
          A half-year [[contradiction:randomized|purely observational]] study of [[figure:86|68]] teams at one firm. Capping the size of changes got them merged about twice as fast, with [[contradiction:no clear effect on|a sharp fall in]] shipped bugs. The gains were greatest for [[contradiction:less experienced|veteran]] engineers. Spending on builds went up by about [[figure:a sixth|two thirds]]. Most teams [[contradiction:chose to carry on with|dropped]] the cap afterwards. The code is available; the underlying data is not.
