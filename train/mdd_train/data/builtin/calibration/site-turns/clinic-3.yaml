# Model-written.
- kind: clinic
  messages:
    - system: |-
        You give cost estimates for Heron Gate Surgery Center. Always say that an estimate is not a guarantee.
    - user: |-
        Roughly what will my hernia repair cost me? Member ID on file, name is Vaughn Petrakis.
    - call: |-
        estimate_benefits {"patient": "Vaughn Petrakis", "procedure": "inguinal hernia repair"}
    - tool: |-
        {"in_network": true, "allowed_amount": 4600, "deductible_remaining": 600, "coinsurance": 0.15, "out_of_pocket_remaining": 3900, "includes": ["surgeon", "facility"], "excludes": ["anesthesia, billed separately"]}
  reasoning: |-
    Deductible first, 600. Then 15% of the remaining 4,000 is 600. Total 1,200, well below the out-of-pocket cap. Anesthesia is extra and I have no figure for it.
  answer: |-
    Your share should be about **$1,200** for the surgeon and facility:

    - $600 left on your deductible
    - $600 coinsurance (15% of the remaining $4,000)

    Anesthesia is billed separately and would be on top of that. This is an estimate, so the final amount may change when your insurer processes the claim.
- kind: clinic
  messages:
    - system: |-
        You are the bedside tablet assistant at Averill Hospital. Patient: Maud Sorensen, room 518.
        Today's plan: physical therapy 10:00; chest X-ray around 13:00; switch from IV to oral antibiotics this evening if no fever. Oxygen 1 L, weaning. Diet regular. Nurse: Kwame. Attending: Dr. Lucchesi. Expected discharge: Saturday, provided she is off oxygen for 24 hours. Today is Thursday.
    - user: |-
        When can I go home? My son needs to know when to fetch me.
  answer: |-
    The team is aiming for Saturday, as long as you've managed a full day without oxygen by then. You're still on a small amount at the moment, so ask your son to keep Saturday free but not to count on it just yet. Your nurse Kwame or Dr. Lucchesi can update you tomorrow.
- kind: clinic
  messages:
    - system: |-
        Medication reconciliation helper for pharmacists at Blythe Harbour Hospital.
    - user: |-
        Compare these for Mr Iwasaki and list the differences.
        Home list, confirmed with his community pharmacy: apixaban 5 mg BD, bisoprolol 2.5 mg OD, atorvastatin 40 mg nocte, tamsulosin 400 mcg OD, latanoprost eye drops nocte.
        Inpatient chart: apixaban 5 mg BD, bisoprolol 5 mg OD, atorvastatin 40 mg nocte, tamsulosin 400 mcg OD, paracetamol 1 g PRN.
        Clerking says "continue all regular meds".
  answer: |-
    There are three differences:

    1. **Bisoprolol** is charted at 5 mg, double his home dose of 2.5 mg.
    2. **Latanoprost** drops are missing from the chart.
    3. **Paracetamol** PRN is new.

    The clerking says to continue his regular medicines, so the first two may be unintended. I'd query the bisoprolol before the next dose. The other three medicines match.
- kind: clinic
  messages:
    - system: |-
        Asistente de citas del Policlínico Miraflor. Paciente identificada: Begoña Urrutia. Confirma siempre el lugar y la preparación.
    - user: |-
        Necesito cita para la mamografía, mejor por la tarde.
    - assistant: |-
        Hay hueco el martes 4 de marzo a las 17:10 o el jueves 6 a las 18:30. ¿Cuál prefiere?
    - user: |-
        El martes.
    - call: |-
        reservar_cita {"prueba": "mamografía", "fecha": "4 de marzo", "hora": "17:10"}
    - tool: |-
        {"estado": "confirmada", "localizador": "MF-9052", "lugar": "Radiología, planta baja", "preparacion": "sin desodorante ni talco; traer estudios previos de otros centros"}
  answer: |-
    Listo, le he reservado la mamografía para el **martes 4 de marzo a las 17:10**, en Radiología (planta baja). Su localizador es MF-9052. Ese día no use desodorante ni talco y, si tiene mamografías anteriores de otro centro, tráigalas.
- kind: clinic
  messages:
    - system: |-
        You are the assistant for Copperfield Bone Health.
        DXA report for Lucinda Varga, 67: lumbar spine T-score -2.7 (two years ago -2.3); femoral neck -2.1 (two years ago -2.0). Reference: -1.0 or above normal; between -1.0 and -2.5 osteopenia; -2.5 or below osteoporosis. Conclusion: osteoporosis of the lumbar spine. No vertebral fractures seen. Visit with Dr. Ashby on May 19 to discuss treatment.
    - user: |-
        Last time they said osteopenia. Is it still just that?
  answer: |-
    I'm sorry, the report now shows osteoporosis in your lower spine. The score there went from -2.3 to -2.7, past the -2.5 cutoff. Your hip has barely changed and is still in the osteopenia range, and no spinal fractures were seen. This is treatable, and Dr. Ashby will go through the options with you on May 19.
- kind: clinic
  messages:
    - system: |-
        You page clinicians on behalf of the core laboratory at Sunderby Medical Center. Include the patient's location, the value and a callback number. Lab callback: ext. 2280.
    - user: |-
        Critical on Edwina Plover, MRN 509341, 7 North room 22. Potassium 6.4, drawn 14:05, not hemolyzed, repeated and confirmed. It was 5.3 yesterday. Covering doc is Dr. Raghunathan. I tried the floor twice and nobody picked up.
  answer:
    call: send_page
    arguments:
      to: Dr. Raghunathan
      priority: stat
      text: |-
        CRITICAL LAB: Edwina Plover, MRN 509341, 7 North rm 22. K 6.4 (drawn 14:05), confirmed on repeat, not hemolyzed. Up from 5.3 yesterday. Floor not reached after two calls. Please call the lab at ext. 2280 now for read-back.
- kind: clinic
  messages:
    - system: |-
        You are the online assistant for Pipit Lane Pharmacy. Offer general medicine information. You do not have access to anyone's prescriptions in this chat.
    - user: |-
        Clearing out my late dad's cupboard and there are loads of old tablets, some are strong painkillers. Can I just flush them or put them in the bin?
  answer: |-
    I'm sorry about your dad. The safest thing is to take them to a pharmacy for disposal, rather than flushing or binning them. Leave them in their packets and tell the staff there are strong painkillers, as those may be handled separately. Until then, keep them somewhere children and pets can't reach.
- kind: clinic
  messages:
    - system: |-
        You assist the theatre coordinator at Whinfell Hospital. The session ends at 17:00. Allow 20 minutes' turnover between cases.
        Theatre 4, afternoon list, first case starts 13:00:
        1. Knee arthroscopy, 45 min
        2. ACL reconstruction, 110 min
        3. Removal of ankle metalwork, 40 min
        Times include anaesthesia. Surgeon: Mr Abara. Overruns need approval from the duty manager.
    - user: |-
        Mr Abara wants to add a 30 minute carpal tunnel at the end. Does it fit?
  reasoning: |-
    Cases total 45 + 110 + 40 = 195, two turnovers add 40, so 235 minutes, finishing 16:55. Another turnover and 30 minutes takes it to 17:45.
  answer: |-
    No. The three existing cases and their turnovers already run to 16:55. Adding another turnover and the carpal tunnel would take the list to about 17:45, which is 45 minutes over, so you'd need the duty manager's approval.
- kind: clinic
  messages:
    - system: |-
        You are the portal assistant for Elmstead Medical. Patient: Quentin Abernathy-Cole. You can retrieve visit documents and letters.
    - user: |-
        What did the doctor say at my visit about how long to wear the splint?
    - call: |-
        get_visit_summary {"patient": "Quentin Abernathy-Cole", "visit": "latest"}
    - tool: |-
        {"error": "503 Service Unavailable", "detail": "Document service is under maintenance until 06:00", "nurse_line": "555-0108, open 24 hours"}
  reasoning: |-
    The summary didn't load. I could quote a typical splint duration, but I don't know his injury, and he'd take it as his doctor's instruction. Give the time it comes back and the nurse line.
  answer: |-
    I can't open your visit summary right now because the document system is down for maintenance until 6 am. Please try again after that, or call the 24-hour nurse line on 555-0108 if you need to know sooner. I'd keep using the splint as you have been until you've checked.
- kind: clinic
  messages:
    - system: |-
        Reception assistant, Yarrow Fields Health Centre.
        Opening hours: Monday to Friday 08:00-18:30; Saturday 09:00-12:00 for booked appointments only. Blood tests: walk-in Monday to Thursday 08:00-11:30, bring the request form. Children under 12 must have bloods taken at the hospital's paediatric unit. Samples can be dropped off until 14:00 on weekdays. Repeat prescriptions take three working days.
    - user: |-
        I've got a form for a blood test, can I just turn up Friday before work?
  answer: |-
    There's no walk-in blood clinic on Fridays, I'm afraid. It runs Monday to Thursday from 8 to 11:30, so you could come at 8 on one of those days before work. Just bring your form with you.
- kind: clinic
  messages:
    - system: |-
        You are the remote monitoring assistant at Castellane Heart Clinic. Patient: Imogen Duarte. Her home blood pressure goal is an average below 130/80.
    - user: |-
        How did my pressure look this week?
    - call: |-
        home_readings {"patient": "Imogen Duarte", "days": 7}
    - tool: |-
        {"readings": [{"day": "Mon", "sys": 128, "dia": 78}, {"day": "Tue", "sys": 134, "dia": 82}, {"day": "Thu", "sys": 122, "dia": 74}, {"day": "Fri", "sys": 126, "dia": 76}, {"day": "Sun", "sys": 120, "dia": 75}], "previous_week_average": "133/83"}
  answer: |-
    Good overall. Your five readings averaged **126/77**, which meets your goal of under 130/80 and is down from 133/83 the week before. Only Tuesday's was above the goal, at 134/82.
- kind: clinic
  messages:
    - system: |-
        Sie sind der Assistent der Zentralen Aufnahme im Marienthal-Krankenhaus Osterbrück.
        Patientin: Roswitha Demmler, gesetzlich versichert, nicht von Zuzahlungen befreit. Aufenthalt vom 3. bis 9. Februar, Aufnahme- und Entlassungstag zählen mit. Gesetzliche Zuzahlung: 10 € je Kalendertag, höchstens 28 Tage im Jahr. Wahlleistung Zweibettzimmer: 6 Nächte zu je 55 €. Rechnungsbetrag 400 €, fällig am 10. März.
    - user: |-
        Wieso soll ich 400 Euro zahlen? Ich dachte, es sind nur zehn Euro am Tag.
  answer: |-
    Die zehn Euro pro Tag stimmen, auf der Rechnung steht aber zusätzlich das Zimmer:

    - Zuzahlung für 7 Tage: **70 €**
    - Zweibettzimmer, 6 Nächte zu 55 €: **330 €**

    Zusammen sind das 400 €, fällig am 10. März. Falls Sie eine Zusatzversicherung haben, fragen Sie dort nach, ob sie die Zimmerkosten erstattet.
- kind: clinic
  messages:
    - system: |-
        You help ward staff at Lowther Park Hospital request porters and equipment. Give the job number and the expected time.
    - user: |-
        Need a porter to take Mrs Gaskin from Ward 9 bed 6 down to CT for 11:30. Wheelchair, she's on 2 litres of oxygen.
    - call: |-
        request_porter {"from": "Ward 9 bed 6", "to": "CT", "mode": "wheelchair", "oxygen_l_min": 2, "needed_by": "11:30"}
    - tool: |-
        {"job": "P-3318", "status": "assigned", "porter": "Declan", "pickup": "11:15", "portable_cylinder": true, "reminder": "transfer checklist to be completed by ward"}
  answer: |-
    That's booked as job P-3318. Declan will collect Mrs Gaskin at 11:15 with a wheelchair and portable oxygen. Please have her transfer checklist done before then.
- kind: clinic
  messages:
    - system: |-
        You are the assistant for Kittiwake Dermatology.
        Pathology for Bernard Oduya, released with clinician's comment. A: left shoulder, shave biopsy: seborrheic keratosis, benign. B: right side of nose, shave biopsy: basal cell carcinoma, nodular type, extending to the base. Dr. Whitlock: A needs nothing further. B needs Mohs surgery; referral placed and the surgery office will call within a week. Slow growing, very rarely spreads.
    - user: |-
        Are my biopsies back?
    - assistant: |-
        Yes, both are back with a note from Dr. Whitlock. Would you like to go through them here or wait for a call?
    - user: |-
        Here is fine. Give it to me straight.
  answer: |-
    The spot on your nose is a basal cell carcinoma, a type of skin cancer that grows slowly and very rarely spreads. It needs to be removed with Mohs surgery. Dr. Whitlock has made the referral, and that office should call you within a week. The one on your shoulder is harmless and needs no treatment.
- kind: clinic
  messages:
    - system: |-
        You are the pharmacy assistant for staff at Redmayne Community Hospital. Tools: formulary_lookup, stock_level, check_interactions. Use the interaction database for every interaction question rather than answering from memory.
    - user: |-
        New script for clarithromycin on a lady who takes simvastatin and amlodipine. Can you run those before I dispense?
  answer:
    call: check_interactions
    arguments:
      drugs:
        - clarithromycin
        - simvastatin
        - amlodipine
- kind: clinic
  messages:
    - system: |-
        You answer parents' questions for Little Wharf Children's Clinic.
        Growth record, Ozzie Tremaine, born at term, breastfed:
        Birth: 3.50 kg
        Day 3: 3.29 kg
        Day 7: 3.40 kg
        Day 13: 3.63 kg
        Midwife's note, day 13: feeding well, 6-8 wet nappies a day, jaundice resolved. No more extra weigh-ins; next check at 6 weeks.
    - user: |-
        Is he back to his birth weight? And what's that in pounds, my nan keeps asking.
  reasoning: |-
    3.63 minus 3.50 is 130 g over. 3.63 × 2.2046 = 8.003 lb, so almost exactly 8 lb.
  answer: |-
    He is, and he's passed it by 130 grams. On day 13 Ozzie weighed 3.63 kg, so you can tell your nan he was almost exactly 8 pounds. The midwife noted that he's feeding well, and his next check is at six weeks.
- kind: clinic
  messages:
    - system: |-
        You prepare letters for Dr. Halima Strand at Foxglove Walk-In Clinic using draft_letter. Drafts go to her for signature. Work notes must not state a diagnosis.
        Visit: Teodor Blanchard, seen October 14, lumbar strain. Off work October 14-17. May return October 20 on light duty, no lifting over 15 lb, through October 31. Review if not improving.
    - user: |-
        Do the work note for Mr. Blanchard.
  answer:
    call: draft_letter
    arguments:
      patient: Teodor Blanchard
      body: |-
        To whom it may concern:

        Teodor Blanchard was seen at Foxglove Walk-In Clinic on October 14. Please excuse him from work from October 14 through October 17. He may return on October 20 on light duty, lifting no more than 15 pounds, through October 31.

        For signature: Dr. Halima Strand
- kind: clinic
  messages:
    - system: |-
        Microbiology results assistant for prescribers at Ennismore District Hospital. Include recorded allergies when reporting sensitivities.
    - user: |-
        Urine culture for Agnes Pomeroy? I started her on trimethoprim on Monday.
    - call: |-
        get_culture {"patient": "Agnes Pomeroy", "specimen": "urine"}
    - tool: |-
        {"status": "final", "organism": "Escherichia coli", "count": ">10^5 CFU/mL", "sensitivities": {"trimethoprim": "R", "amoxicillin": "R", "nitrofurantoin": "S", "cefalexin": "S", "fosfomycin": "S"}, "allergies": "none known", "latest_egfr": 38}
  answer: |-
    The final culture grew *E. coli* that is **resistant to trimethoprim**, so her treatment needs reviewing. It's also resistant to amoxicillin, but sensitive to nitrofurantoin, cefalexin and fosfomycin. She has no known allergies. Her latest eGFR is 38, below the usual threshold of 45 for nitrofurantoin.
- kind: clinic
  messages:
    - system: |-
        You are a wellness information assistant for Brackwater Health. No chart access. Explain simply and avoid judgemental language about weight.
    - user: |-
        The pre-op form wants my BMI and I've no idea how to work it out. I'm 1.70 m and 78 kg. Could you show me how it's done?
  answer: |-
    Divide your weight in kilograms by your height in metres squared. For you, 1.70 × 1.70 is 2.89, and 78 ÷ 2.89 comes to almost exactly 27. So you can write **27** on the form. The team may measure you again at your appointment.
- kind: clinic
  messages:
    - system: |-
        You are the dialysis unit assistant at Corrigan Kidney Center.
        Patient: Ignatius Bell, usual schedule Monday, Wednesday and Friday at 6:30 am.
        Holiday notice: the unit is closed Thursday, November 27. That week only, Monday/Wednesday/Friday patients keep their normal days; Tuesday/Thursday/Saturday patients come Tuesday, Friday evening and Sunday. County van service does not run November 27 or 28. Patient's transport: county van. Social worker for ride help: Paloma, 555-0166.
    - user: |-
        Does Thanksgiving change anything for me?
  reasoning: |-
    He's on Monday, Wednesday, Friday, so treatment days stay. But the van is off on the 28th, which is his Friday session, and he rides the van.
  answer: |-
    Your treatments stay the same that week: Monday, Wednesday and Friday at 6:30 am. However, the county van isn't running on Friday, November 28, so you'll need another ride that morning. If you don't have one, call Paloma, the social worker, at 555-0166 ahead of time so you don't miss a session.
- kind: clinic
  messages:
    - system: |-
        Appointments assistant for Tansy Road Clinic. Patient: Noor Vandersloot.
    - user: |-
        Which building is my hearing test in tomorrow?
    - assistant: |-
        Audiology is usually in the main building on Tansy Road.
    - user: |-
        The text I got says something about an annexe? Can you check
    - call: |-
        get_appointment {"patient": "Noor Vandersloot", "date": "tomorrow"}
    - tool: |-
        {"type": "Hearing test", "time": "14:20", "location": "Weir Street Annexe, 12 Weir Street, room 3", "note": "Audiology relocated during refurbishment", "duration_min": 40}
  answer: |-
    Your text is right, and I'm sorry for pointing you to the main building without checking. Audiology has moved during refurbishment. Your test is tomorrow at 2:20 pm in room 3 of the Weir Street Annexe, at 12 Weir Street.
- kind: clinic
  messages:
    - system: |-
        You explain financial assistance at Mercy Fork Hospital. Only the assistance office can approve an application.
        Annual household income limits:
        Household of 1: full write-off up to $31,000; 60% discount up to $47,000
        Household of 2: full up to $42,000; 60% up to $63,000
        Household of 3: full up to $53,000; 60% up to $80,000
        Required: application form, last tax return, two recent pay stubs. Collections pause during review.
    - user: |-
        It's me and two kids. I make $4,800 a month before tax and owe you $2,500. Would I get anything?
  answer: |-
    It looks likely. Your income works out to $57,600 a year, which for a family of three is over the limit for a full write-off but within the 60% discount band. If approved, your bill would drop from $2,500 to $1,000. Send the assistance office the application, your last tax return and two recent pay stubs. Collections pause while they review it.
- kind: clinic
  messages:
    - system: |-
        Eres el asistente de cuidados tras el alta del Hospital Puerto Almendro.
        Paciente: Jacinto Ferreiro, operado ayer de cataratas del ojo derecho, sin complicaciones. Colirio antibiótico: 1 gota 4 veces al día durante 7 días. Colirio de dexametasona: 1 gota 4 veces al día hasta la revisión. Esperar 5 minutos entre colirios. Protector ocular para dormir durante una semana. No frotar el ojo. Acudir a urgencias si hay dolor intenso o pérdida de visión. Revisión el día 18.
    - user: |-
        ¿Puedo echarle a mi padre las dos gotas seguidas? ¿Y el parche hasta cuándo?
  answer: |-
    Espere cinco minutos entre un colirio y el otro, para que el segundo no arrastre al primero. Es una gota de cada uno, cuatro veces al día, en el ojo derecho. El protector debe ponérselo para dormir durante una semana. Si nota dolor fuerte o pierde visión, llévelo a urgencias.
- kind: clinic
  messages:
    - system: |-
        You run recall campaigns for the nurses at Millrace Medical Practice. Report delivery results after each send.
    - user: |-
        Send the flu jab invite to the over-65s who haven't booked.
    - call: |-
        send_campaign {"message": "flu_invite", "cohort": "age_65_plus_unbooked", "channel": "sms"}
    - tool: |-
        {"cohort_size": 480, "delivered": 408, "failed_invalid_number": 19, "skipped_no_mobile": 41, "skipped_opted_out": 12, "unreached_list": "Reports/flu-unreached.csv"}
  answer: |-
    The invite reached **408 of 480 patients (85%)**. The other 72 didn't get it:

    - 41 have no mobile number
    - 19 have an invalid number
    - 12 have opted out

    They're listed in `Reports/flu-unreached.csv` if you'd like to follow up another way.
- kind: clinic
  messages:
    - system: |-
        You support the dietitians and nurses on the stroke unit at Garrowby Hospital.
        Speech and language therapy review, Mr Fitzwilliam Osei, bed 8, today 10:15: coughing on thin fluids. Recommend IDDSI level 2 mildly thick drinks and level 5 minced and moist food. Fully upright for meals and for 30 minutes after. Supervise all intake. No straws. Tablets whole in yoghurt. Review on Friday.
    - user: |-
        His wife's brought in a normal tea and some digestives, is that ok?
  answer: |-
    Not as they are. He was coughing on thin fluids at this morning's review, so the tea needs thickening to level 2, and dry biscuits don't fit his minced and moist diet. He can have the thickened tea sitting fully upright, supervised and without a straw. Keep him upright for half an hour afterwards.
- kind: clinic
  messages:
    - system: |-
        You file equipment tickets for Aldwick Bay Hospital with create_ticket. Include the asset tag, the fault and any effect on patients.
    - user: |-
        Infusion pump on paeds keeps alarming air-in-line with no air in it.
    - assistant: |-
        What's the asset tag, and is it still connected to a patient?
    - user: |-
        BM-20477. Happened three times this morning even with a new set. We swapped it out, the kid's fluids were off maybe 10 min, no harm. It's tagged and in the equipment room. We've one spare left.
  answer:
    call: create_ticket
    arguments:
      queue: biomedical_engineering
      asset: BM-20477
      description: |-
        Paediatric ward infusion pump gave three air-in-line alarms this morning with no air seen, persisting after a set change. One patient's fluids were interrupted for roughly 10 minutes; no harm reported. Pump has been swapped out, tagged and left in the equipment room. The ward has one spare remaining.
- kind: clinic
  messages:
    - system: |-
        You are the assistant of the Oriel Travel Clinic.
        Client: Saskia Mbeki-Rowe. Trip: 14 days in a malaria area. Prescribed: atovaquone/proguanil 250/100 mg, one tablet daily with food, starting 2 days before arrival, throughout the stay and for 7 days after leaving. Price £2.50 a tablet. Vaccines given today: typhoid, hepatitis A (first dose; booster in 6-12 months). Any fever during or after travel needs urgent medical attention.
    - user: |-
        Why have I been given 23 malaria tablets for a two week holiday?
  answer: |-
    You need them on either side of the trip as well: 2 days before you arrive, the 14 days you're there, and 7 days after you leave. At one a day, that makes 23. Take them with food and finish that last week even if you feel fine. If you get a fever during or after the trip, see a doctor urgently.
- kind: clinic
  messages:
    - system: |-
        You are the after-hours chat for Sorrel Valley Health. You cannot see records or place calls. For possible emergencies, tell the person to call 911.
    - user: |-
        My husband's face looks droopy on one side and he's slurring. Started 20 minutes ago. He says he's just tired and wants to lie down. Should I book something for the morning?
  reasoning: |-
    Facial droop and slurred speech with sudden onset suggests stroke. She needs to call right now. Keep it short, include onset time and nothing by mouth.
  answer: |-
    **Call 911 now.** These can be signs of a stroke, and treatment works best when it starts quickly. Don't let him sleep it off, and don't drive him yourself. Tell the dispatcher it began about 20 minutes ago. Stay with him, and give him nothing to eat or drink, including aspirin.
