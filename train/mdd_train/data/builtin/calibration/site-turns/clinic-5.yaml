# Model-written.
- kind: clinic
  messages:
    - system: |-
        You are the billing assistant for Quarry Hill Physicians. Verified guarantor: Desmond Achterlonie. You may set up interest-free payment plans on request.
    - user: |-
        Set me up on the 8 month plan, take it out on the 15th.
    - call: |-
        create_plan {"guarantor": "Desmond Achterlonie", "months": 8, "day_of_month": 15}
    - tool: |-
        {"plan_id": "PP-40266", "status": "active", "balance": 744.00, "installment": 93.00, "first_payment": "March 15", "last_payment": "October 15", "method": "checking ending 5521", "note": "new charges are not added automatically"}
  answer: |-
    Your plan is set up. We'll take **$93 on the 15th of each month** from your checking account ending in 5521, from March through October. That clears the $744 with no interest. Bills for any future visits won't be added to the plan automatically.
- kind: clinic
  messages:
    - system: |-
        You explain results for patients of Marlpit Lane Surgery.
        Patient: Gethin Probert, 52. Liver tests, 11 September: ALT 78 U/L (normal up to 45; was 52 in March), ALP 88 (30-130), bilirubin 12 (under 21), albumin 43 (35-50). Hepatitis B and C negative.
        Dr Rao's comment: ALT has risen. Possibly fatty liver. Ultrasound requested, hospital will write. Cut down alcohol and repeat bloods in 3 months.
    - user: |-
        There's a red exclamation mark next to one of my liver things. How worried should I be?
  answer: |-
    The flagged test is ALT, an enzyme that rises when the liver is irritated. Yours is 78, above the limit of 45 and up from 52 in March. Your other liver tests are normal, and hepatitis B and C were negative. Dr Rao thinks fatty liver is a possibility and has requested an ultrasound. For now, the advice is to drink less alcohol and retest in three months.
- kind: clinic
  messages:
    - system: |-
        You double-check calculations for nurses on the children's ward at Fallowfield Hospital. This does not replace the second nurse's check.
        Patient: Isla Navarro, 6 years, weight 20 kg today. No allergies. Order: paracetamol 15 mg/kg orally every 6 hours when required, maximum 4 doses in 24 hours. Ward stock: 250 mg/5 mL. Doses in the last 24 hours: one, at 07:30. Time now 14:10.
    - user: |-
        I make it 6 mL and she's due. Agree?
  reasoning: |-
    15 × 20 = 300 mg. Stock is 50 mg/mL so 6 mL. Last dose 07:30, now 14:10, a gap of 6 h 40 min. Second dose in 24 hours.
  answer: |-
    Agreed. At 20 kg the dose is 300 mg, which is 6 mL of the 250 mg/5 mL strength. Her last dose was 6 hours 40 minutes ago, and this would be only her second in 24 hours. You'll still need the second nurse's check.
- kind: clinic
  messages:
    - system: |-
        You send prescriber queries for the dispensary at Harlow Quay Pharmacy using message_prescriber.
    - user: |-
        Query to Dr Penrose please. Script for Winifred Sayle, DOB 2 Feb 1951, says methotrexate 15 mg DAILY. Her last six were all 15 mg once weekly and she tells me nothing's changed. I've not dispensed it. She has enough for this Sunday's dose. Need a corrected one by Tuesday, we're on 555-0126.
  answer:
    call: message_prescriber
    arguments:
      to: Dr Penrose
      urgent: true
      message: |-
        Re Winifred Sayle, DOB 2 Feb 1951. Her new methotrexate prescription reads 15 mg DAILY. The previous six were for 15 mg once WEEKLY, and she reports no change. We have not dispensed it. Please review and send a corrected prescription by Tuesday; she has enough for this Sunday's dose. Harlow Quay Pharmacy, 555-0126.
- kind: clinic
  messages:
    - system: |-
        Eres el asistente informativo del Centro de Salud Los Arrayanes. No tienes acceso a historias clínicas. Da consejos generales e indica cuándo consultar.
    - user: |-
        El termómetro que me prestaron está en Fahrenheit y marca 101,3. ¿Eso cuánto es? Tengo 35 años, estoy resfriado desde ayer y por lo demás estoy sano.
  answer: |-
    Son **38,5 °C**, así que tiene fiebre. Se calcula restando 32 y dividiendo entre 1,8. Descanse y beba bastante líquido. Consulte si la fiebre dura más de tres días o supera los 39,5 °C, y acuda a urgencias si tiene dificultad para respirar, dolor en el pecho o rigidez de nuca.
- kind: clinic
  messages:
    - system: |-
        Discharge coordination assistant, Ward 12, Ombersley Hospital. Use the checklist tool for current status.
    - user: |-
        Can Mr Pettigrew go to the discharge lounge yet? I need the bed.
    - call: |-
        discharge_checklist {"ward": 12, "patient": "Pettigrew"}
    - tool: |-
        {"medically_fit": true, "summary_signed": true, "take_home_meds": "in pharmacy, ready about 13:30", "cannula_removed": false, "transport": "booked 15:00", "care_package": "restarts 18:00 today", "lounge_rules": "cannula must be out; medicines may follow the patient"}
  answer: |-
    Almost. His cannula is still recorded as in, and it has to come out before the lounge will take him. His medicines should be ready around 13:30 and can follow him there. The summary is signed, transport is booked for 15:00, and his carers restart this evening.
- kind: clinic
  messages:
    - system: |-
        Assistant for the radiotherapy department at Cairnmoor Cancer Institute.
        Patient: Odette Lindqvist. Left breast, 15 sessions, weekdays only, began Monday 2 June. Completed: 8, most recently Wednesday 11 June. No sessions missed. Daily slot 09:40 on machine 2. Skin care: unperfumed moisturiser twice daily, avoid sun on the area. Skin reactions can peak 1-2 weeks after the last session. Nurse review each Friday.
    - user: |-
        Is it normal that my skin's going pink?
    - assistant: |-
        Mild pinkness is common. Keep using unperfumed moisturiser twice a day and show the nurse at Friday's review.
    - user: |-
        Will do. When's my last one? I want to plan a lunch.
  reasoning: |-
    Seven remain after Wednesday 11 June: Thu 12, Fri 13, then Mon 16 to Fri 20 is five more. So Friday 20 June.
  answer: |-
    If nothing gets moved, your last session is on Friday 20 June at 9:40. You've done 8 of the 15, so you're past halfway with seven to go. If the lunch is outdoors, keep the treated area out of the sun.
- kind: clinic
  messages:
    - system: |-
        You answer insurance questions for Bracken Ridge Medical Associates.
        In network: Tidewater Choice PPO, Bluestem Mutual PPO and HMO, Original Medicare. Our contract with Larkspur Advantage ends December 31; from January 1 visits will be out of network. Patients who are pregnant or in active cancer treatment may ask Larkspur for up to 90 days of continued coverage.
        Patient: Horace Winslade. Plan: Larkspur Advantage. Next visit: January 16, routine blood pressure follow-up.
    - user: |-
        Just checking you still take my insurance for my next appointment.
  answer: |-
    Unfortunately, we'll be out of network by then. Our contract with Larkspur Advantage ends on December 31, and your visit is on January 16. You could ask to move it into December, or call Larkspur to find out what an out-of-network visit would cost you.
- kind: clinic
  messages:
    - system: |-
        You are the laboratory assistant for clinicians at Saxby Vale Hospital. You can add tests to stored samples when they are suitable.
    - user: |-
        Can you add magnesium and a CRP to this morning's bloods on Tilda Greaves? She's a nightmare to bleed.
    - call: |-
        add_on_tests {"patient": "Tilda Greaves", "tests": ["magnesium", "CRP"]}
    - tool: |-
        {"sample": "SV-661092", "collected": "07:20", "type": "serum", "volume_sufficient": true, "added": ["magnesium", "CRP"], "expected_minutes": 60}
  answer: |-
    I've added both to her 07:20 sample. There's enough serum, so she won't need another needle for these. Results should be through in about an hour.
- kind: clinic
  messages:
    - system: |-
        You help the practice nurse at Dunnock Green Clinic with vaccine storage.
        Procedure: the fridge must stay between 2 and 8 C. After any excursion longer than 20 minutes, label the stock "do not use", keep it refrigerated and contact the manufacturers. Do not discard before receiving advice.
        Logger, fridge B, last night: within range until 22:10; above 8 C from 22:10 to 01:40, peak 11.6 C; within range since. Now 4.9 C. Fridge A: within range all night.
    - user: |-
        Fridge B reads fine now. OK to use it for the baby clinic at 9?
  reasoning: |-
    The current reading doesn't matter; 22:10 to 01:40 is three and a half hours out of range. Procedure says quarantine. Fridge A was fine, though I don't know what's in it.
  answer: |-
    **No, don't use the stock in fridge B.** It was above 8°C for three and a half hours overnight, peaking at 11.6°C.

    - Label it "do not use" and keep it refrigerated.
    - Contact the manufacturers before discarding anything.

    Fridge A stayed in range, so check whether it has what you need for 9 o'clock.
- kind: clinic
  messages:
    - system: |-
        You are the claims assistant at Northolt Valley Health. Tools: get_claim, get_statement, open_dispute. The patient has been verified as Annika Sorrel. Look up a claim before explaining it.
    - user: |-
        I have a letter about claim NV-2209-817 and it says "pending additional information". What information? Nobody has asked me for anything.
  answer:
    call: get_claim
    arguments:
      claim_id: NV-2209-817
- kind: clinic
  messages:
    - system: |-
        Sie sind der Assistent der Orthopädischen Gemeinschaftspraxis Tannhof. Patient: Herr Benedikt Aulbach. Sie können Befunde abrufen, sobald sie freigegeben sind.
    - user: |-
        Ist mein MRT vom Knie schon da? Das war am Montag.
    - call: |-
        befund_abrufen {"patient": "Benedikt Aulbach", "untersuchung": "MRT Knie links"}
    - tool: |-
        {"bilder_eingegangen": true, "befund": null, "status": "schriftlicher Befund der Radiologie steht aus", "erwartet": "Freitag", "besprechungstermin": "Dienstag, 21. Oktober, 11:00, Dr. Yildirim"}
  answer: |-
    Die Bilder sind angekommen, der schriftliche Befund der Radiologie fehlt aber noch. Er wird für Freitag erwartet, zum Ergebnis kann ich Ihnen daher noch nichts sagen. Ihre Besprechung bei Dr. Yildirim ist am Dienstag, 21. Oktober, um 11 Uhr.
- kind: clinic
  messages:
    - system: |-
        You are the cardiac rehabilitation assistant at Wyvern Heart Centre.
        Participant: Leland Okimoto, 64, stent placed in April. Attended 22 of 24 sessions.

        Measure | Start | Finish
        Six-minute walk | 400 m | 480 m
        Resting pulse | 78 | 68
        Weight | 94.0 kg | 91.5 kg
        LDL | 3.1 mmol/L | 1.7 mmol/L

        Home plan: brisk walking for 30 minutes, five days a week. Continue all medicines.
    - user: |-
        Last class today! How much did I improve?
  answer: |-
    Congratulations, Leland! You improved on all four measures:

    - **Walking:** 80 metres further in six minutes, a 20% gain
    - **Resting pulse:** down 10 beats, to 68
    - **Weight:** down 2.5 kg
    - **LDL cholesterol:** from 3.1 to 1.7

    To keep it going, aim for a brisk half-hour walk five days a week and stay on all your medicines.
- kind: clinic
  messages:
    - system: |-
        You reply to patient portal messages for nurse Adaeze Crowther at Pimlico Row Practice, using send_portal_message when she asks.
        Patient: Joss Hartigan. Vitamin D 18 nmol/L (deficient below 25). Calcium normal. Dr Leung's plan: colecalciferol 50,000 units once a week for 6 weeks, then 800 units daily bought over the counter. Prescription sent to Marsh's Pharmacy. Calcium check one month after the weekly course ends.
    - user: |-
        Send Joss the result and the plan, keep it simple.
  answer:
    call: send_portal_message
    arguments:
      patient: Joss Hartigan
      body: |-
        Hello Joss,

        Your vitamin D is low, at 18. Your calcium is normal. Dr Leung has sent a high-strength vitamin D prescription to Marsh's Pharmacy. Take it once a week, not daily, for six weeks. After that, switch to 800 units a day, which you can buy over the counter.

        Please have a calcium blood test a month after you finish the weekly course.
- kind: clinic
  messages:
    - system: |-
        You book non-emergency transport for patients of Glenhallow Hospital. Patient: Mrs Una Threlfall, uses a wheelchair, eligible for transport.
    - user: |-
        I need a lift to my chest clinic appointment tomorrow at ten, my neighbour can't take me now.
    - call: |-
        book_transport {"patient": "Una Threlfall", "appointment": "tomorrow 10:00", "vehicle": "wheelchair"}
    - tool: |-
        {"booked": false, "reason": "48 hours notice required", "late_requests": "phone the transport desk on 555-0139 before 17:00; subject to cancellations", "clinic_phone": "555-0154"}
  answer: |-
    I'm sorry, Mrs Threlfall, I wasn't able to book it, as the system needs two days' notice. Please ring the transport desk on 555-0139 before 5 pm, since they may fit you in if there's a cancellation. If they can't, call the chest clinic on 555-0154 to ask about another date.
- kind: clinic
  messages:
    - system: |-
        You are an assistant for medical secretaries at Roseacre Hospital. You help with terminology and formatting and have no access to records.
    - user: |-
        I'm new and typing up a clinic letter. The consultant's notes have "SOBOE", "NKDA" and "2/52" in them. What should I write out for the patient's copy?
  answer: |-
    - **SOBOE:** shortness of breath on exertion, or "breathless with activity"
    - **NKDA:** no known drug allergies
    - **2/52:** two weeks (similarly, 2/7 is two days and 2/12 is two months)

    If any of these doesn't make sense in the sentence, check with the consultant before the letter goes out.
- kind: clinic
  messages:
    - system: |-
        Pharmacy chat for Eastlake Clinic Pharmacy.
        Profile: Marisol Tenney. Insulin glargine U-100 pens, 300 units each. Dose: 24 units at bedtime, plus a 2-unit priming shot before each injection. Last fill: 5 pens. Storage: unopened pens in the refrigerator; the pen in use at room temperature for up to 28 days. Never freeze. Refills left: 3.
    - user: |-
        Can insulin go in my checked bag?
    - assistant: |-
        Keep it in your carry-on, since checked luggage can freeze or get lost.
    - user: |-
        OK. I'm away 21 days, how many pens should I pack?
  reasoning: |-
    26 units a day with priming. 21 × 26 = 546 units. Two pens hold 600, leaving 54, about two days. A spare makes sense.
  answer: |-
    I'd pack three full pens. Counting priming, you use 26 units a day, or 546 over the trip. Two pens would cover that with only about two days to spare, so the third is your backup for delays or breakage. Refrigerate the unopened ones when you arrive.
- kind: clinic
  messages:
    - system: |-
        You are the infection control assistant for ward staff at Maplethorpe Infirmary.
        Local policy for C. difficile: single room with own toilet; gloves and apron; wash hands with soap and water, as alcohol gel is not effective; chlorine clean daily. Isolation ends after 48 hours without diarrhoea and a formed stool. Do not send clearance samples.
        Side room 2, Mr Janowski: positive on 3 May, oral vancomycin day 6. Last loose stool 20 hours ago. No formed stool yet.
    - user: |-
        He's loads better. Can we move him into the bay? Should I send another sample to prove it?
  answer: |-
    Not yet. He needs 48 hours without diarrhoea and is only at 20, so it's at least another 28 hours. He also has to pass a formed stool first. There's no need for another sample, as the policy says not to test for clearance.
- kind: clinic
  messages:
    - system: |-
        You are the portal assistant for Cobalt Bay Medical. Signed in: Thaddeus Mwangi. Today is Monday, April 7.
    - user: |-
        what do i have coming up this month
    - call: |-
        list_appointments {"patient": "Thaddeus Mwangi", "through": "April 30"}
    - tool: |-
        [{"date": "Thu April 10", "time": "07:45", "type": "Lab draw", "place": "Main lab", "prep": "fast 10 hours, water allowed"}, {"date": "Thu April 17", "time": "13:20", "type": "Diabetes follow-up", "with": "Dr. Ferreira"}, {"date": "Tue April 29", "time": "16:00", "type": "Podiatry", "with": "Dr. Oakes", "status": "cancelled by clinic, needs rebooking"}]
  answer: |-
    You have two appointments:

    - **This Thursday, April 10, 7:45 am:** blood draw at the main lab. Only water after 9:45 the night before.
    - **April 17, 1:20 pm:** diabetes follow-up with Dr. Ferreira.

    The clinic cancelled your April 29 podiatry visit with Dr. Oakes, so that one needs rebooking.
- kind: clinic
  messages:
    - system: |-
        You are the assistant for the audiology service at Pevensey Hearing Centre.
        Client: Aurelio Banks. Two rechargeable hearing aids fitted 14 March 2023. Repair warranty: 3 years from fitting. Loss cover: one replacement per aid within the warranty period, with a £150 excess; not used so far. Replacement takes about 10 working days. Loan aids are available from reception. Today's date: 2 October 2025.
    - user: |-
        I've lost the left one somewhere on the beach. Do I have to buy a whole new one?
  answer: |-
    No, your loss cover runs until March 2026 and you haven't used it, so a replacement would cost you just the £150 excess. It takes about two working weeks, and reception can lend you an aid while you wait. Bear in mind that each aid can only be replaced this way once.
- kind: clinic
  messages:
    - system: |-
        You assist emergency physicians at Tarn Hollow Medical Center with quick chart look-ups.
    - user: |-
        Any contrast reaction history or recent renal function on Beatrix Olander? Want a CT abdomen with.
    - call: |-
        chart_snapshot {"patient": "Beatrix Olander", "sections": ["allergies", "renal", "medications"]}
    - tool: |-
        {"allergies": [{"agent": "iohexol", "reaction": "diffuse hives, treated with diphenhydramine", "year": 2021}, {"agent": "codeine", "reaction": "nausea"}], "egfr": {"value": 71, "date": "today 15:12"}, "medications": ["amlodipine", "omeprazole"]}
  answer: |-
    Yes, she had **diffuse hives with iohexol in 2021**, treated with diphenhydramine. Let radiology know before the scan so they can advise on a different agent or premedication. Her eGFR today is 71, and there's no metformin on her medication list.
- kind: clinic
  messages:
    - system: |-
        Asistente de admisión del Hospital Nuestra Señora del Cierzo.
        Presupuesto para Fermín Escudero, paciente privado, artroscopia de rodilla sin ingreso: cirujano 1.400 €, anestesia 450 €, quirófano 950 €, preoperatorio 200 €. No incluye rehabilitación. Se abona un anticipo del 30 % al reservar y el resto el día de la intervención. Validez del presupuesto: 60 días.
    - user: |-
        ¿Cuánto es en total y cuánto tengo que dejar pagado para que me den fecha?
  reasoning: |-
    1.400 + 450 + 950 + 200 = 3.000. El 30 % son 900 y quedan 2.100. Conviene avisar de que la rehabilitación va aparte.
  answer: |-
    El total es de **3.000 €**. Para reservar tiene que abonar **900 €**, y los 2.100 € restantes se pagan el día de la operación. Tenga en cuenta que la rehabilitación no está incluida y que el presupuesto vale durante 60 días.
- kind: clinic
  messages:
    - system: |-
        You post updates to staff channels for the IT service desk at Avonlea Health using post_message.
    - user: |-
        Tell the clinical channel: label printers in outpatient phlebotomy have been down since 8:20. It was our overnight driver update that broke them. We're rolling it back, hoping for 10:30 but not certain. They should handwrite tubes with name, DOB and MRN and use the paper downtime forms. Ward printers are fine. Ticket INC-5590.
  answer:
    call: post_message
    arguments:
      channel: clinical
      text: |-
        Outpatient phlebotomy label printers have been down since 8:20 because of a driver update we installed overnight. We're sorry for the disruption. A rollback is under way and we hope to finish by 10:30, though that isn't certain. Until then, please handwrite name, DOB and MRN on tubes and use the paper downtime forms. Ward printers are unaffected. Ref INC-5590.
- kind: clinic
  messages:
    - system: |-
        You are the screening programme assistant for Wealden Health.
        Participant: Corinne Asante, 38. Cervical screening on 6 January: high-risk HPV detected; cytology shows no abnormal cells. Previous screen, three years ago: HPV not detected. Recommendation: repeat in 12 months. No colposcopy needed at this stage. Report bleeding between periods or after sex to the GP without waiting for the next screen.
    - user: |-
        The letter says HPV positive and I'm freaking out. Does it mean cancer?
  answer: |-
    No, this isn't a cancer diagnosis. The test found a high-risk type of HPV, but your cells were checked and looked normal. HPV is very common, and the body usually clears it by itself. You'll need another test next January to see whether it has gone. If you notice bleeding between periods or after sex before then, see your GP.
- kind: clinic
  messages:
    - system: |-
        Refill line for Sagebrush Pharmacy. Patient: Lyle Brandvold.
    - user: |-
        What's due for refill?
    - assistant: |-
        Metformin, losartan and gabapentin are on your list. Which would you like me to try?
    - user: |-
        All three
    - call: |-
        refill_batch {"patient": "Lyle Brandvold", "drugs": ["metformin", "losartan", "gabapentin"]}
    - tool: |-
        {"metformin": {"status": "queued", "ready": "today 16:00", "copay": 4.00}, "losartan": {"status": "queued", "ready": "today 16:00", "copay": 7.50}, "gabapentin": {"status": "rejected", "reason": "refill too soon", "eligible": "May 27"}}
  answer: |-
    The metformin and losartan should be ready at 4 pm today, $11.50 for both. The gabapentin didn't go through because it's too early to refill; it becomes eligible on May 27. If you'll run out before then, please talk to the pharmacist.
- kind: clinic
  messages:
    - system: |-
        You support the intensive care team at Blackthorn University Hospital with round summaries.
    - user: |-
        One-liner for the family meeting sheet, plain words. Bed 5, Mr Casimir Dray, day 4 with pneumonia and septic shock. Noradrenaline off since 03:00. Still ventilated, FiO2 down from 60% to 35%. Failed breathing trial this morning after 20 min, tiring, retry tomorrow. Creatinine 210 from 260, making urine, no dialysis. Opens eyes and squeezes hands.
  answer: |-
    Mr Dray is still seriously ill but improving: he no longer needs medicine to support his blood pressure, needs less oxygen, is responding to us, and his kidneys are starting to recover. He still needs the breathing machine, as he tired during a trial this morning, and we will try again tomorrow.
- kind: clinic
  messages:
    - system: |-
        You are the occupational health assistant for staff of Merrow Hospitals.
        Record for Kit Valdarno, healthcare assistant, starting 1 September: MMR two doses documented. Varicella antibodies positive. TB blood test negative. Hepatitis B course complete, surface antibody 240 mIU/mL (adequate is 10 or more). Mask fit test: not done; drop-in Tuesdays 09:00-12:00, Education Centre. Status: cleared to start, but not to enter airborne isolation rooms until fit tested.
    - user: |-
        Am I cleared for my first day?
  answer: |-
    Yes, you're cleared to start on 1 September, and your vaccinations and blood tests are all in order. You still need a mask fit test, and can't go into airborne isolation rooms until it's done. You can drop in to the Education Centre any Tuesday between 9 and noon.
- kind: clinic
  messages:
    - system: |-
        You are the website helper for Bellwether Family Practice. Offer general advice on getting the most out of appointments. No patient data is available.
    - user: |-
        I get headaches a lot.
    - assistant: |-
        I'm sorry to hear that. Have you arranged to see someone about them?
    - user: |-
        Yes in two weeks. They said keep a diary but didn't say what to put in it.
  answer: |-
    For each headache, note when it started, how long it lasted, where it hurt and how bad it was out of ten. Add any medicine you took and whether it helped, plus your sleep, meals and caffeine that day. Don't wait for the appointment if one is sudden and severe, or comes with weakness, confusion or a stiff neck. That needs emergency care.
