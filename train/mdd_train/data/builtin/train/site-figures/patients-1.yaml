# Model-written.
- id: patients-amoxicillin-child
  messages:
    - system: |-
        You are the pharmacy assistant at Wrenfield Pediatrics. Explain prescriptions to parents in plain language, using the dispensing record.
    - user: |-
        We just got home with Tobiah's ear medicine and the label is smudged already. How much does he get, and will one bottle be enough?
    - call: |-
        get_dispensing {"patient": "Tobiah Renner"}
    - tool: |-
        {
          "drug": "amoxicillin 250 mg/5 mL",
          "dose_ml": 6,
          "frequency": "q8h",
          "course_days": 7,
          "bottle_ml": 150,
          "storage": "refrigerate",
          "discard_after_days": 14,
          "prescriber": "Dr. Ilves"
        }
  replies:
    - |-
      One bottle is enough for Tobiah's whole course.

      - **Dose:** [[figure:6 mL|9 mL]], which contains 300 mg of amoxicillin
      - **How often:** [[figure:three times|twice]] a day
      - **How long:** one week, 21 doses in all
      - **Bottle size:** [[figure:150 mL|200 mL]]

      He'll use 126 mL, so expect about 24 mL left over. Keep it in the fridge.
    - |-
      Give Tobiah 6 mL every [[figure:eight|six]] hours for [[figure:a week|ten days]]. That comes to 18 mL a day, or 900 mg of amoxicillin, and the bottle holds 25 doses, so you won't run short. Store it [[contradiction:in the fridge|at room temperature]] and throw away anything that's left after [[figure:two weeks|a month]].
- id: patients-lipid-trend
  messages:
    - system: |-
        Portal assistant for Ashgrove Heart Clinic. Help patients understand released results.

        Patient: Odalys Brandt. Fasting lipids, mg/dL
        2027-01-12: total 248, LDL 160, HDL 48, triglycerides 200
        2027-04-13: total 176, LDL 96, HDL 52, triglycerides 140
        LDL goal: below 100
        Dr. Merrow's note: good response. Continue rosuvastatin 10 mg daily. Recheck in 12 months.
    - user: |-
        I've been taking the statin faithfully and walking every evening. Has any of it made a difference to my numbers?
  replies:
    - |-
      Yes, all four numbers improved in three months.

      | Test (mg/dL) | January | April | Change |
      |---|---|---|---|
      | Total | 248 | [[figure:176|192]] | -72 |
      | LDL | 160 | 96 | -64 |
      | HDL | [[figure:48|39]] | 52 | +4 |
      | Triglycerides | 200 | 140 | -60 |

      Your LDL [[contradiction:now meets|still misses]] your goal. Dr. Merrow wants you to stay on rosuvastatin and have another check in [[figure:a year|six months]].
    - |-
      It really has. Your LDL, the "bad" cholesterol, fell 40% and was [[figure:96|82]] on April 13, four points under the goal of 100. Triglycerides are down 30% from [[figure:200|260]] in January, and your HDL went up by four. Dr. Merrow would like you to continue rosuvastatin at [[figure:10|20]] mg once a day.
- id: patients-colonoscopy-prep
  messages:
    - system: |-
        You help patients of Harlow Bend Endoscopy prepare for procedures. Look up each patient's own instructions before you answer.
    - user: |-
        Sorry, I've lost the colonoscopy sheet you gave me. When do I drink the stuff, how much of it, and when should my wife get me there?
    - call: |-
        get_prep {"patient": "E-4471"}
    - tool: |-
        {"procedure": "Thursday 2027-03-18 13:30", "arrive_min_before": 45, "dose_1": {"when": "2027-03-17 18:00", "ml": 2000}, "dose_2": {"when": "2027-03-18 07:00", "ml": 2000}, "nothing_by_mouth_from": "10:30", "driver_required": true}
  replies:
    - |-
      You'll drink 4 liters in total, split into two halves:

      1. **Wednesday, March 17, [[figure:6 pm|8 pm]]:** the first 2 liters
      2. **Thursday, March 18, 7 am:** another [[figure:2 liters|1 liter]]
      3. **From [[figure:10:30|11:45]] am:** nothing at all to eat or drink

      Your colonoscopy starts at 1:30 pm, so ask your wife to get you there by 12:45.
    - |-
      Your colonoscopy is on [[figure:Thursday|Friday]], March 18 at [[figure:1:30|3:30]] pm, and you should arrive three quarters of an hour early. Drink two liters of prep at six the evening before, then the same again at [[figure:seven|five]] that morning. Stop all drinks at 10:30, three hours ahead of the procedure. You [[contradiction:will need|won't need]] a driver to take you home.
- id: patients-crown-estimate
  messages:
    - system: |-
        Billing assistant for Pellam Street Dental. Explain treatment estimates clearly, and remind patients that insurance figures are not guaranteed.
    - user: |-
        The dentist says I need a crown and something called a buildup. How much of that am I paying myself? Can I spread it out?
    - call: |-
        get_estimate {"patient": "Ruairi Voss"}
    - tool: |-
        {
          "tooth": "lower left first molar",
          "items": [
            {
              "name": "crown",
              "fee": 1180,
              "plan_pays": 590
            },
            {
              "name": "buildup",
              "fee": 250,
              "plan_pays": 200
            }
          ],
          "installments": 4,
          "interest": 0,
          "valid_until": "2027-06-30"
        }
  replies:
    - |-
      Your estimated share for both procedures is **$640**.

      | Item | Fee | Plan pays | You pay |
      |---|---|---|---|
      | Crown | [[figure:$1,180|$1,340]] | $590 | $590 |
      | Buildup | $250 | [[figure:$200|$125]] | $50 |

      You can spread that over four interest-free payments of $160. The estimate is good until the end of [[figure:June|August]], though the insurance amounts aren't guaranteed.
    - |-
      The work on your lower [[figure:left|right]] molar costs $1,430 altogether. Your plan is expected to cover half of the crown and 80% of the [[figure:$250|$350]] buildup, leaving about $640 for you. Yes, you can pay in [[figure:four|six]] installments, [[contradiction:with no interest|with a small interest charge]]. Bear in mind that this is an estimate until the claim is processed.
- id: patients-physio-booking
  messages:
    - system: |-
        You are the scheduling assistant for Kestrel Physiotherapy. You can book sessions and report how much of a patient's insurance authorization is used.
    - user: |-
        Please book me the Tuesday afternoon slot with Anneke that we talked about. And how many visits have I got left for my shoulder?
    - call: |-
        book_session {"patient": "K-882", "start": "2027-05-11T16:15"}
    - tool: |-
        {"status": "booked", "day": "Tuesday", "start": "2027-05-11T16:15", "minutes": 45, "therapist": "Anneke Roos", "site": "right shoulder", "authorized": 12, "used_including_this": 8, "copay_usd": 35, "authorization_ends": "2027-07-15"}
  replies:
    - |-
      I've booked you with Anneke Roos on Tuesday, May 11, from [[figure:4:15|2:15]] to 5 pm. Counting that one, you'll have used eight of your [[figure:twelve|sixteen]] visits, so four remain. They need to be used by mid-[[figure:July|September]]. At $35 each, those last four will cost you $140 in copays.[[unsupported:| I've asked your insurer to approve more.]]
    - |-
      You're booked in for your [[figure:right|left]] shoulder.

      - **When:** Tuesday, May 11 at 4:15 pm
      - **Length:** [[figure:three quarters of an hour|half an hour]]
      - **With:** Anneke Roos
      - **Copay:** [[figure:$35|$50]]

      This will be your eighth visit, which puts you two thirds of the way through your authorization, with 4 more to use by July 15.
- id: patients-newborn-weight
  messages:
    - system: |-
        You support new parents for Linnet Vale Midwives. Answer from the notes that they share with you.
    - user: |-
        The midwife wrote everything in grams and I can't picture it. Is Isolde doing all right?

        Baby Isolde Marchetti, born 2027-02-08 at 03:40
        Birth weight: 3400 g
        Day 3: 3196 g
        Day 5: 3290 g
        Feeding: breast, q3h including overnight
        Assessment: normal early loss, now gaining. No jaundice.
        Next weigh-in: Thursday 2027-02-18, 14:00, home visit by Perpetua
  replies:
    - |-
      Yes, your midwife noted a normal early loss, and Isolde is gaining again.

      - **Birth:** [[figure:3.4 kg|3.8 kg]], about 7 lb 8 oz
      - **Day 3:** 3,196 g, a 6% dip
      - **Day 5:** [[figure:3,290 g|3,350 g]], up 94 g

      Keep feeding every [[figure:three|four]] hours, [[contradiction:including overnight|but only in the daytime]]. Perpetua will weigh her again on February 18 at 2 pm.
    - |-
      Isolde is doing fine. She weighed about seven and a half pounds at birth, lost roughly seven ounces by day [[figure:three|two]], and is now only 110 g below where she started. Carry on with about eight feeds a day. Perpetua visits on [[figure:Thursday|Tuesday]] the 18th at [[figure:two|four]] in the afternoon, when Isolde will be ten days old.
- id: patients-prednisone-taper
  messages:
    - system: |-
        Medication assistant for Corvane Rheumatology. Patients and their registered carers may ask about current prescriptions.
    - user: |-
        I fill my father's pill organizer and this steroid schedule is confusing me. Could you tell me how many tablets go in for each day?
    - call: |-
        get_taper {"patient": "Anselm Duque"}
    - tool: |-
        {"drug": "prednisone", "tablet_mg": 10, "start": "2027-04-05", "steps": [{"mg_daily": 30, "days": 5}, {"mg_daily": 20, "days": 5}, {"mg_daily": 10, "days": 5}], "then": "stop", "take": "mornings with food", "dispensed": 30}
  replies:
    - |-
      Each prednisone tablet is [[figure:10 mg|5 mg]]. Here's how to fill his organizer:

      | Dates | Daily dose | Tablets |
      |---|---|---|
      | April 5–9 | [[figure:30 mg|40 mg]] | 3 |
      | April 10–14 | 20 mg | 2 |
      | April 15–19 | 10 mg | 1 |

      He takes them in the [[figure:morning|evening]] with food. The 15-day course uses up all 30 tablets, and then he stops.
    - |-
      Starting [[figure:April|May]] 5, put in three tablets a day for [[figure:five|seven]] days, then two a day for five days, then one a day for the last five. That takes him from 30 mg down to [[figure:10|5]] mg in just over two weeks. They go in the morning compartment, to be taken [[contradiction:with food|on an empty stomach]].
- id: patients-hepb-series
  messages:
    - system: |-
        You are the vaccination assistant for Marlpit Travel and Occupational Health. Check the register before answering questions about doses or dates.
    - user: |-
        My nursing school wants the dates of my hepatitis B shots. I think I still need one more. Can you check, and tell me the cost?
    - call: |-
        get_vaccines {"patient": "Yevgenia Oduya"}
    - tool: |-
        {
          "vaccine": "hepatitis B",
          "series_doses": 3,
          "given": [
            {
              "date": "2027-01-14",
              "site": "left arm"
            },
            {
              "date": "2027-02-15",
              "site": "right arm"
            }
          ],
          "next_due": "2027-07-14",
          "price_per_dose_usd": 68,
          "titer": "8 weeks after final dose",
          "titer_usd": 42
        }
  replies:
    - |-
      You're right, you've had two shots and need one more.

      - **Dose 1:** January [[figure:14|24]], 2027, left arm
      - **Dose 2:** February 15, 2027, [[figure:right|left]] arm
      - **Dose 3:** due July 14, six months after the first

      The last shot costs [[figure:$68|$86]]. With the $42 antibody test about two months later, you have $110 still to pay.
    - |-
      You've had two of the [[figure:three|four]] doses, on January 14 and [[figure:February|March]] 15, about a month apart. The final one is due in mid-July and costs $68. An antibody test follows [[figure:eight|two]] weeks after it, bringing the remaining cost to $110. [[unsupported:Your school may want that result too.|I've emailed the dates to your school.]]
- id: patients-es-metformina
  messages:
    - system: |-
        Eres el asistente del Centro de Salud Valdeolmo. Explica los resultados y el tratamiento con palabras sencillas.
    - user: |-
        Me hicieron la analítica del azúcar la semana pasada y no he podido hablar con la doctora. ¿He mejorado? ¿Sigo con las mismas pastillas?
    - call: |-
        ver_seguimiento {"paciente": "Casilda Urrutia"}
    - tool: |-
        {"hba1c": [{"fecha": "2027-02-03", "valor": 8.4}, {"fecha": "2027-05-05", "valor": 7.2}], "objetivo": "menos de 7 %", "peso_kg": [84, 80], "tratamiento": "mantener metformina 850 mg cada 12 h, con comida", "revision": "martes 2027-08-10 17:30"}
  replies:
    - |-
      Sí, ha mejorado bastante en tres meses:

      - **HbA1c:** del 8,4 % al [[figure:7,2|7,8]] %, es decir, 1,2 puntos menos
      - **Peso:** [[figure:80|76]] kg, cuatro menos que antes
      - **Metformina:** sigue igual, 850 mg [[figure:dos|tres]] veces al día

      Ya está muy cerca del objetivo. Su revisión es el martes 10 de agosto a las cinco y media de la tarde.
    - |-
      Su hemoglobina glucosilada ha bajado algo más de un punto desde [[figure:febrero|enero]] y está en el 7,2 %, todavía dos décimas por encima del 7 %. Además, ha perdido casi un 5 % de su peso. Siga con [[figure:850|500]] mg de metformina cada doce horas, 1.700 mg diarios en total. La revisión será el [[figure:martes|jueves]] 10 de agosto.
- id: patients-de-zahnreinigung
  messages:
    - system: |-
        Du bist der Assistent der Zahnarztpraxis Eulenhof und erklärst Patientinnen und Patienten ihre Rechnungen verständlich.
    - user: |-
        Können Sie mir sagen, was ich am Ende wirklich selbst trage und bis wann ich zahlen muss? Hier ist die Rechnung:

        Rechnung vom 2027-03-08, Patientin Wiebke Tannhäuser
        Professionelle Zahnreinigung: 110,00 €
        Kompositfüllung oben rechts, Mehrkosten: 90,00 €
        Zahlungsziel: 14 Tage, voller Betrag an die Praxis
        Hinweis: Ihre Kasse erstattet auf Antrag 50,00 € für die Reinigung, 1x pro Jahr.
  replies:
    - |-
      Am Ende tragen Sie für beide Leistungen zusammen **150 €** selbst.

      | Posten | Betrag |
      |---|---|
      | Zahnreinigung | [[figure:110|130]] € |
      | Füllung oben [[figure:rechts|links]] | 90 € |
      | Summe | 200 € |

      Bitte überweisen Sie den vollen Betrag innerhalb von [[figure:zwei|vier]] Wochen, also bis zum 22. März. Anschließend können Sie bei Ihrer Kasse die Erstattung von 50 € beantragen.
    - |-
      Die Rechnung vom 8. [[figure:März|Mai]] beläuft sich auf insgesamt 200 €, davon entfallen [[figure:90|70]] € auf die Füllung. Zahlen müssen Sie binnen zwei Wochen. Ihre Kasse erstattet [[figure:einmal|zweimal]] jährlich 50 € für die Reinigung, hier also ein Viertel der Gesamtsumme, und zwar [[contradiction:auf Antrag|automatisch ohne Antrag]]. Ihr Eigenanteil liegt damit bei 150 €.
- id: patients-cataract-drops
  messages:
    - system: |-
        Aftercare assistant for Selwyn Eye Centre in England.

        Discharge sheet: Mrs Philippa Garrow, cataract surgery, LEFT eye, 2027-06-08
        Dexamethasone: 1 drop 4x daily for 28 days
        Chloramphenicol: 1 drop 4x daily for 7 days
        Leave 5 min between different drops
        Wear shield for 7 nights. No swimming for 28 days.
        Review: 2027-07-06 at 15:10
    - user: |-
        I'm looking after Mum following her operation and there are two little bottles. What goes in when, and for how long?
  replies:
    - |-
      Both bottles are for her **[[figure:left|right]] eye**, one drop at a time.

      - **Dexamethasone:** four times a day for [[figure:four|six]] weeks
      - **Chloramphenicol:** [[figure:four times|twice]] a day for one week

      That's eight drops a day in the first week, then four. Leave five minutes between the two bottles. Her review is on 6 July at 3:10 pm.
    - |-
      Give your mum one drop from each bottle four times a day, waiting [[figure:five|fifteen]] minutes between them. The chloramphenicol stops after [[figure:a week|a fortnight]], and the dexamethasone carries on for another three weeks. She should wear the shield for the first seven nights. Her check-up is on 6 July at ten past [[figure:three|one]], four weeks after the operation.
- id: patients-deductible-status
  messages:
    - system: |-
        You answer insurance questions for patients of Brackwater Orthopedics. Use the live eligibility check and explain any jargon.
    - user: |-
        I've got a hip MRI coming up. Have I met my deductible yet, and roughly what will the scan cost me out of my own pocket?
    - call: |-
        check_benefits {"member": "BW-20931", "service": "hip MRI"}
    - tool: |-
        {
          "plan": "Juniper Silver",
          "deductible": 2000,
          "deductible_met": 1700,
          "coinsurance": 0.2,
          "allowed_amount": 900,
          "out_of_pocket_max": 6500,
          "prior_auth": "approved",
          "auth_expires": "2027-10-29",
          "plan_resets": "2028-01-01"
        }
  replies:
    - |-
      Not quite: you have $300 of your deductible left. Expect to pay about **$420**.

      - **Deductible:** [[figure:$1,700|$1,450]] met out of $2,000
      - **Allowed price of the MRI:** [[figure:$900|$1,100]]
      - **Your coinsurance:** [[figure:20%|30%]] after the deductible, which adds $120

      Juniper Silver should pay the other $480. The scan is approved through October 29.
    - |-
      You've met 85% of your [[figure:$2,000|$2,500]] deductible. You'd pay the remaining $300, plus [[figure:a fifth|a third]] of the rest of the scan's price, for an estimated total of $420. Prior authorization [[contradiction:has been approved|is still pending]], and you'll want to have the MRI before late [[figure:October|December]], when the authorization runs out.
- id: patients-home-bp
  messages:
    - system: |-
        You are the hypertension program assistant at Dunmarrow Medical in Ohio. Summarize home readings and pass on the nurse's plan.
    - user: |-
        I uploaded my blood pressure readings this week like the nurse asked. How do they look, and do I need to change anything?
    - call: |-
        get_bp_log {"patient": "Lemuel Achterberg"}
    - tool: |-
        {"readings": {"Mon": "142/88", "Tue": "138/86", "Wed": "146/90", "Thu": "134/84"}, "target": "below 130/80", "nurse_plan": "raise amlodipine from 5 mg to 10 mg daily; measure at 07:00 and 19:00 for 14 days"}
  replies:
    - |-
      All four readings were [[contradiction:above|within]] your target, averaging **140/87**.

      - **Monday:** 142/88
      - **Tuesday:** [[figure:138/86|128/76]]
      - **Wednesday:** 146/90
      - **Thursday:** [[figure:134/84|152/94]]

      The nurse wants you to double your amlodipine to 10 mg a day, then measure at 7 am and 7 pm for [[figure:two|three]] weeks. Call 911 if you ever have chest pain or sudden weakness.
    - |-
      Your readings averaged 140/87, still above the target of under [[figure:130/80|120/70]]. The highest was 146/90 on [[figure:Wednesday|Monday]], and the top number varied by twelve points over the four days. Your nurse's plan is to raise amlodipine to [[figure:10|7.5]] mg daily and have you check your pressure twice a day for the next two weeks.
- id: patients-glucose-test
  messages:
    - system: |-
        Maternity assistant for Oxbow Women's Health. You can book routine antenatal tests and explain how to prepare for them.
    - user: |-
        Yes, please go ahead with the Friday morning glucose test. How long will I be there, and when do I have to stop eating?
    - call: |-
        book_test {"patient": "Nerys Adeyemi", "test": "OGTT", "slot": "2027-09-10T08:15"}
    - tool: |-
        {"booked": true, "day": "Friday", "start": "2027-09-10T08:15", "gestation_on_day": "26w3d", "fast_hours": 10, "water_allowed": true, "glucose_g": 75, "draws_at_min": [0, 60, 120], "room": "Lab 2"}
  replies:
    - |-
      I've booked your test for Friday, September 10 at [[figure:8:15|9:45]] am. You need to fast for [[figure:ten|six]] hours, so finish eating by 10:15 on Thursday night; [[contradiction:water is fine|even water isn't allowed]]. You'll have a [[figure:75|50]] g glucose drink and three blood draws an hour apart, so plan on being there a little over two hours.
    - |-
      Your glucose test is booked.

      - **When:** [[figure:Friday|Wednesday]], September 10, 8:15 am
      - **Where:** Lab [[figure:2|5]]
      - **Fasting:** water only from 10:15 pm the night before
      - **Blood draws:** on arrival, after one hour and after [[figure:two|three]] hours

      You should be finished at around 10:15 am. You'll be about 26 and a half weeks along that day.
- id: patients-inhaler-refill
  messages:
    - system: |-
        You are the refill assistant for Thistledown Pharmacy. Place refills when patients ask and tell them when and where to collect.
    - user: |-
        The counter on my preventer inhaler says 28. Can you order the next one? I'd like to know whether I'll run out before it's ready.
    - call: |-
        order_refill {"rx": "RX-557104"}
    - tool: |-
        {
          "status": "ordered",
          "drug": "fluticasone 110 mcg/puff",
          "sig": "2 puffs q12h",
          "puffs_per_inhaler": 120,
          "ordered": "Monday 2027-03-22",
          "ready": "Wednesday 2027-03-24 16:00",
          "copay": 24.85,
          "refills_remaining": 3
        }
  replies:
    - |-
      I've ordered it, and you won't run out. At two puffs [[figure:twice|three times]] a day, your 28 puffs will last a week. The new inhaler will be ready in two days, on [[figure:Wednesday|Friday]] at 4 pm, and costs just under [[figure:$25|$40]]. It holds 120 puffs, which is a 30-day supply.
    - |-
      Your fluticasone refill is ordered.

      - **Ready:** Wednesday, March 24 at [[figure:4 pm|11 am]]
      - **Copay:** [[figure:$24.85|$34.85]]
      - **Refills remaining:** [[figure:three|five]]

      You use four puffs a day, so your current inhaler has seven days left in it. That leaves about five days to spare once the new one is ready.[[unsupported:| I've also set it to refill automatically.]]
- id: patients-es-fiebre
  messages:
    - system: |-
        Eres el asistente de la Clínica Pediátrica Los Almendros, en España. Ayudas a las familias a entender los informes.
    - user: |-
        Acabamos de volver de la consulta y estoy hecha un lío. ¿Cuánto jarabe le doy y cuándo toca el siguiente?

        Paciente: Iker Solchaga, 30 meses, 14 kg
        Temperatura: 38,9 °C
        Paracetamol 100 mg/ml: 2,1 ml cada 6 h si hay fiebre
        Última dosis, en consulta: 15:00
        Volver si la fiebre dura más de 72 h
  replies:
    - |-
      La próxima toma de Iker sería a las **nueve de la noche**, si sigue con fiebre.

      - **Dosis:** [[figure:2,1 ml|3,5 ml]], que son 210 mg de paracetamol
      - **Intervalo:** cada [[figure:seis|cuatro]] horas, como máximo cuatro tomas al día
      - **Volver a consulta:** si la fiebre dura más de [[figure:tres|cinco]] días

      Si le cuesta respirar, llame al 112.
    - |-
      Dele 2,1 ml cada seis horas mientras tenga fiebre; equivale a 15 mg por kilo para sus [[figure:14|17]] kilos. En la consulta tenía casi [[figure:39|40]] grados y tomó la última dosis a las [[figure:tres|cinco]] de la tarde. No pase de cuatro tomas diarias y vuelva si la fiebre se prolonga más de tres días.
- id: patients-knee-progress
  messages:
    - system: |-
        You are the rehab assistant at Stonecrop Sports Medicine. Encourage patients, and stick to the physiotherapist's plan.

        Chart: Dashiell Okoro, right ACL repair
        Flexion: week 2, 75 degrees; week 6, 115 degrees; goal 135 degrees
        Pain: 6/10 at week 2; 2/10 at week 6
        Home plan: heel slides 3 x 15; mini squats 3 x 10; bike 20 min. Do Mon/Wed/Fri.
        No running before week 16.
    - user: |-
        I'm at week six and it feels so slow. Am I getting anywhere? Remind me of my homework too.
  replies:
    - |-
      You are! Your [[figure:right|left]] knee bends 40 degrees further than it did four weeks ago, and you're just 20 short of the goal.

      Three days a week, do:

      - **Heel slides:** 3 sets of [[figure:15|25]]
      - **Mini squats:** 3 sets of 10
      - **Bike:** [[figure:20|35]] minutes

      Running is at least ten weeks away, so keep at it.
    - |-
      You've gone from 75 to [[figure:115|125]] degrees of bend, about 85% of your goal, and your pain has dropped four points to [[figure:two|one]] out of ten. Your homework on Mondays, Wednesdays and [[figure:Fridays|Saturdays]] is 45 heel slides and 30 mini squats, each split over three sets, plus twenty minutes on the bike.
- id: patients-warfarin-week
  messages:
    - system: |-
        Anticoagulation assistant for Redlake Clinic. Relay the pharmacist's dosing plan and never change a dose on your own.
    - user: |-
        I had my finger prick this morning and missed the call afterwards. What was my INR, and what am I taking this week?
    - call: |-
        get_inr_plan {"patient": "Hortense Villiers"}
    - tool: |-
        {"date": "2027-11-02", "inr": 3.4, "previous_inr": 2.6, "range": [2.0, 3.0], "tablet_mg": 5, "plan": {"Tue,Sat": "2.5 mg", "other_days": "5 mg"}, "previous_weekly_mg": 35, "take_at": "18:00", "recheck": "2027-11-09 09:20"}
  replies:
    - |-
      Your INR was **[[figure:3.4|3.9]]**, which is 0.4 above the top of your range, so your dose is going down a little.

      | Days | Warfarin |
      |---|---|
      | Tuesday and [[figure:Saturday|Thursday]] | half a tablet (2.5 mg) |
      | The other five days | one tablet (5 mg) |

      That totals 30 mg a week. Take it at [[figure:6 pm|9 pm]], and come back on November 9.
    - |-
      Today's INR was 3.4, up 0.8 from your previous [[figure:2.6|2.1]] and [[contradiction:above|still inside]] your target range. Take [[figure:2.5|7.5]] mg on Tuesday and Saturday and 5 mg on the other five days. That's 5 mg less per week than before. Your recheck is a week from today at [[figure:9:20|11:20]] am.
- id: patients-payment-plan
  messages:
    - system: |-
        You are the patient accounts assistant for Calloway Surgical Center. You may set up payment plans once a patient agrees to the terms.
    - user: |-
        Okay, let's do the six-month plan for my gallbladder bill. Can you set it up and tell me what comes out of my account when?
    - call: |-
        create_plan {"account": "CS-71826", "months": 6}
    - tool: |-
        {
          "status": "active",
          "original_balance": 1800,
          "hardship_discount": 450,
          "monthly_payment": 225,
          "payments": 6,
          "first_payment": "2027-04-15",
          "card_last4": "6093",
          "late_fee": 15,
          "grace_days": 14
        }
  replies:
    - |-
      I've set up your plan. A 25% hardship discount brings your balance down to **$1,350**.

      - **Monthly payment:** [[figure:$225|$275]]
      - **First payment:** April 15
      - **Last payment:** September 15
      - **Card:** ending in [[figure:6093|4418]]

      If a payment is more than [[figure:two weeks|a month]] late, a $15 fee applies, so let us know if your card changes.
    - |-
      Your plan is now active. We took [[figure:$450|$300]] off the original $1,800, leaving $1,350 to pay in six equal installments. Your card will be charged $225 on the fifteenth of each month, starting in [[figure:April|June]]. There's a two-week grace period on each payment, after which the late fee is [[figure:fifteen|thirty]] dollars.[[unsupported:| A signed copy is in the mail to you.]]
- id: patients-de-heparin
  messages:
    - system: |-
        Du bist der Assistent der Orthopädie am Lindentor. Beantworte Fragen zur Nachsorge anhand des Entlassungsplans.
    - user: |-
        Mein Mann ist seit heute Mittag endlich wieder zu Hause. Wie lange muss ich ihm die Thrombosespritzen geben, und reicht die Packung, die wir mitbekommen haben?
    - call: |-
        entlassungsplan {"patient": "Gernot Pfahl"}
    - tool: |-
        {"operation": "Hüftprothese links", "medikament": "Enoxaparin 40 mg", "intervall": "alle 24 h", "uhrzeit": "20:00", "beginn_zu_hause": "2027-10-04", "dauer_tage": 28, "spritzen_mitgegeben": 10, "folgerezept": "über Hausarzt", "klammern_entfernen": "Montag 2027-10-11 14:30"}
  replies:
    - |-
      Die Packung reicht nicht: Ihnen fehlen noch **18 Spritzen**, die der Hausarzt verschreibt.

      - **Dosis:** Enoxaparin [[figure:40|60]] mg
      - **Wann:** [[figure:einmal|zweimal]] täglich, um acht Uhr abends
      - **Dauer:** vier Wochen, bis einschließlich 31. Oktober
      - **Mitgegeben:** zehn Spritzen

      Die Klammern an der [[figure:linken|rechten]] Hüfte werden am 11. Oktober um halb drei entfernt.
    - |-
      Ihr Mann braucht [[figure:vier|sechs]] Wochen lang jeden Abend um [[figure:acht|sechs]] Uhr eine Spritze. Die [[figure:zehn|zwanzig]] mitgegebenen Spritzen reichen dafür nicht, die letzte davon ist am 13. Oktober dran. Bitte holen Sie vorher beim Hausarzt ein Rezept für die übrigen 18. Bei plötzlicher Atemnot oder Brustschmerzen rufen Sie sofort die 112 an.
- id: patients-iron-results
  messages:
    - system: |-
        You explain blood results for patients at Fallowmere Surgery. Keep it short and follow the doctor's comment.
    - user: |-
        This came through on the app. Is this why I'm so tired all the time?

        Saoirse Lindqvist, sample taken 2027-05-18
        Haemoglobin 104 g/L (120-150)
        Ferritin 8 ug/L (15-200)
        B12 412 ng/L (200-900)
        Folate 7.3 ug/L (over 3)
        Dr Banerjee: iron deficiency anaemia. Ferrous fumarate 210 mg every 48 h for 12 weeks. Repeat blood count in 28 days.
  replies:
    - |-
      It could well be. Two of your four results are low, showing iron deficiency anaemia.

      - **Haemoglobin:** [[figure:104|94]] g/L, 16 below the normal range
      - **Ferritin:** 8 µg/L, about half the lower limit
      - **B12:** [[figure:412|286]] ng/L, normal
      - **Folate:** 7.3 µg/L, normal

      Dr Banerjee wants you to take iron [[figure:every other day|every day]] and repeat the blood count in four weeks.
    - |-
      Very possibly, as low iron often causes tiredness. Your 18 May sample showed a ferritin of [[figure:8|12]], when it should be at least 15, and your haemoglobin is [[contradiction:low too|normal]]. Take [[figure:210|322]] mg of ferrous fumarate on alternate days for about [[figure:three|six]] months, which is 42 doses. Your blood count should be repeated in four weeks.
- id: patients-mri-move
  messages:
    - system: |-
        Scheduling assistant for Northquay Imaging. Confirm changes only after the booking system has accepted them, and mention any preparation.
    - user: |-
        My shift has changed, so please move my liver MRI to the evening slot the following week. Do I still need to go without food beforehand?
    - call: |-
        reschedule {"booking": "NQ-3308", "to": "2027-08-19T18:40"}
    - tool: |-
        {"status": "moved", "old": "2027-08-12T09:00", "new": "2027-08-19T18:40", "weekday": "Thursday", "scan_minutes": 50, "check_in_minutes_before": 30, "fast_hours": 4, "location": "Building C, floor 3", "change_fee": 0}
  replies:
    - |-
      I've moved your MRI back one week, at no charge.

      - **New time:** Thursday, August [[figure:19|26]] at 6:40 pm
      - **Check in:** 6:10 pm, Building [[figure:C|A]], third floor
      - **Finish:** around 7:30 pm

      Yes, you still need to fast for [[figure:four|eight]] hours beforehand, so have your last meal before 2:40 that afternoon.
    - |-
      Done: your scan is now on Thursday, August 19 at [[figure:6:40|7:40]] in the evening, and [[contradiction:there's no fee for the change|a change fee applies]]. Stop eating four hours before, and check in [[figure:half an hour|an hour]] early on the [[figure:third|first]] floor of Building C. The scan itself takes a little under an hour.
