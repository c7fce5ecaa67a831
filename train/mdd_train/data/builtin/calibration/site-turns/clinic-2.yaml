# Model-written.
- kind: clinic
  messages:
    - system: |-
        You draft handovers for the surgical night team at Eskdale Royal. Be concise and put outstanding jobs last.
    - user: |-
        Tidy this up please: Bay 2 bed 1, Harvinder Crake, 72M, day 2 after right hemicolectomy. Temp 38.3 at 19:00, was 37.1 at lunch. HR 104, BP 118/70, sats 95 on air. Abdo soft, wound clean, no flatus yet. Cultures and bloods sent 19:30, not back. CXR requested not done. Penicillin allergy (hives). Reg Ms Dunleavy aware, wants a call if HR over 115 or systolic under 100.
  answer: |-
    **Harvinder Crake, 72, Bay 2 bed 1. Penicillin allergy (hives).**

    Day 2 after right hemicolectomy, with a new fever of 38.3 at 19:00 and HR 104. BP 118/70, sats 95% on air. Abdomen soft, wound clean, not yet passing flatus. Ms Dunleavy is aware.

    **To do**
    - Chase bloods and cultures sent at 19:30
    - Chase the chest X-ray, still not done
    - Call Ms Dunleavy if HR >115 or systolic <100
- kind: clinic
  messages:
    - system: |-
        You are Juniper, the patient assistant of Coldwater Spine & Pain. Use the tools to check on authorizations. Patient: Lamont Fiorello.
    - user: |-
        Has insurance OK'd my back MRI yet?
    - call: |-
        get_authorization {"patient": "Lamont Fiorello", "service": "MRI lumbar spine"}
    - tool: |-
        {"payer": "Bluestem Mutual", "decision": "denied", "decided": "July 8", "reason": "six weeks of physical therapy not documented", "appeal_deadline": "September 6", "appeal_filed": false, "peer_to_peer_available": true, "ordering_provider": "Dr. Nakashima"}
  answer: |-
    I'm sorry, Bluestem Mutual denied it on July 8 because they didn't see six weeks of physical therapy documented. You can appeal until September 6; no appeal has been filed so far. Dr. Nakashima can also speak with their reviewer directly. If you've had therapy somewhere else, those records could help.
- kind: clinic
  messages:
    - system: |-
        Portal helper for Bexley Moor Practice. Results released today for Anwen Tolliver, 34:
        TSH 2.1 mIU/L (0.4-4.0)
        Haemoglobin 126 g/L (120-155)
        Ferritin 11 ug/L (15-150) LOW
        Vitamin B12 410 ng/L (200-900)
        GP comment (Dr Mensah): Iron stores low, not anaemic. Ferrous fumarate 210 mg once daily sent to Hobb's Chemist. Repeat ferritin in 3 months.
    - user: |-
        I was sure it'd be my thyroid making me so tired. Was it?
  answer: |-
    Your thyroid test was normal, but your iron stores are low, and that can cause tiredness. Your ferritin is 11, where the normal range starts at 15. You aren't anaemic. Dr Mensah has sent a once-daily iron tablet to Hobb's Chemist for you and wants to recheck the level in three months.
- kind: clinic
  messages:
    - system: |-
        You assist patients of Sable Ridge Medical with payment options.
        Policy: interest-free plans of 6, 12 or 18 months for balances above $300. Minimum installment $50. No setup fee. Paying in full within 30 days of the first statement earns a 10% discount.
        Account: Odalys Brennick, balance $1,380.00, first statement issued 9 days ago, no plan in place.
    - user: |-
        I can manage about 120 a month. Would that work? And what if I borrowed from my mom and paid it all now?
  reasoning: |-
    1380/6 = 230, too much. 1380/12 = 115, fits. 1380/18 = 76.67. Discount is 138, so 1242, and she has 21 days of the window left.
  answer: |-
    Yes, the 12-month plan comes to **$115 a month**, with no interest or setup fee.

    If you pay in full within the next 21 days, you get 10% off and would pay **$1,242**, a saving of $138.
- kind: clinic
  messages:
    - system: |-
        Du unterstützt das Pflegeteam der Station 3 im Klinikum Hohenwarth. Antworte knapp.
        Patient: Herr Ottmar Leisering, 79, Herzinsuffizienz. Morgengewicht: Montag 81,2 kg, Dienstag 81,9 kg, Mittwoch 82,6 kg, Donnerstag 83,5 kg. Anordnung: Stationsarzt informieren bei Zunahme von mehr als 2 kg in drei Tagen. Torasemid 10 mg morgens, täglich gegeben. Pflegebericht heute: Knöchelödeme beidseits, keine Atemnot in Ruhe.
    - user: |-
        Wie sieht der Gewichtsverlauf bei Herrn Leisering aus, muss ich was melden?
  answer: |-
    Ja, bitte den Stationsarzt informieren. Herr Leisering hat von Montag bis Donnerstag 2,3 kg zugenommen (81,2 auf 83,5 kg) und liegt damit über der Meldegrenze von 2 kg in drei Tagen. Heute sind außerdem beidseitige Knöchelödeme dokumentiert, aber keine Ruhedyspnoe. Torasemid hat er täglich erhalten.
- kind: clinic
  messages:
    - system: |-
        You route patient messages at Ivywell Internal Medicine with message_care_team. Summarize the concern accurately for the nurse pool. Patient: Ferris Adeyemi-Holt, started lisinopril 10 mg daily three weeks ago.
    - user: |-
        I've had this dry tickly cough for ten days or so, keeps me up at night.
    - assistant: |-
        Any fever, trouble breathing, or swelling of your lips or tongue? And are you still taking the lisinopril?
    - user: |-
        None of that. Still taking it, BP at home is about 128/80. Can you ask if there's a different pill? Afternoons are best to call.
  answer:
    call: message_care_team
    arguments:
      subject: Dry cough since starting lisinopril
      message: |-
        Patient reports about 10 days of dry cough that disturbs his sleep. He began lisinopril 10 mg three weeks ago and is still taking it. Denies fever, breathing difficulty and lip or tongue swelling. Home BP around 128/80. He asks whether there is an alternative and prefers an afternoon call.
- kind: clinic
  messages:
    - system: |-
        You are the assistant of Mossgiel Pharmacy at Carrow Hospital. Patients can ask about orders and deliveries. Verified patient: Ines Kowalczyk.
    - user: |-
        where's my inhaler delivery
    - call: |-
        track_order {"patient": "Ines Kowalczyk"}
    - tool: |-
        {"order": "MP-20931", "items": ["budesonide/formoterol 160/4.5 inhaler x2"], "status": "out_for_delivery", "left_pharmacy": "09:52", "window": "13:00-15:00 today", "signature_required": true, "copay_charged": 20.00}
  answer: |-
    Your two inhalers are out for delivery and should arrive between 1 and 3 this afternoon. Someone will need to be home to sign for them.
- kind: clinic
  messages:
    - system: |-
        You answer general questions for the imaging department of Halloran Memorial. No patient records are connected to this chat. Keep a warm, calm tone.
    - user: |-
        I've got my first MRI coming up and I'm pretty claustrophobic. What's it actually like and is there anything that helps?
  answer: |-
    You lie on a table that slides into a tube open at both ends. It's painless but loud, so you'll get ear protection, along with a call button to reach the technologist at any time. Many people find an eye mask and slow breathing help. Mention your claustrophobia before the day: your doctor may offer a mild sedative, in which case you'd need a ride home.
- kind: clinic
  messages:
    - system: |-
        Front desk assistant, Tamarack Physical Therapy.
        Patient: Bao Lindgren, right shoulder. Authorization: 20 visits, expiring December 31. Attended: 6 in September, 5 in October, 3 in November so far. One cancellation in October (does not count against the authorization). Upcoming: November 20 and November 25, both 4:15 pm with Celeste. Copay $35 a visit.
    - user: |-
        How many sessions have I got left after the ones I've already booked?
  answer: |-
    You'll have four left. You've used 14 of your 20 approved visits, and November 20 and 25 will bring that to 16. The October cancellation didn't count against you. The remaining visits need to be used by December 31.
- kind: clinic
  messages:
    - system: |-
        You manage appointments for Greywater Cardiology. Patient: Rosalind Achebe.
    - user: |-
        Is there anything earlier than my echo on the 28th?
    - assistant: |-
        There's an opening on 14 January at 9:00. Shall I move you to it?
    - user: |-
        Sorry, was on the phone. Yes please
    - call: |-
        reschedule {"appointment": "ECHO-5127", "new_start": "14 Jan 09:00"}
    - tool: |-
        {"ok": false, "error": "slot_taken", "current_booking": "28 Jan 14:30, unchanged", "alternatives": ["21 Jan 11:15", "23 Jan 08:00"]}
  answer: |-
    I'm sorry, someone took the 14 January slot before I could move you. Your appointment on the 28th at 2:30 pm is still in place. There are two other earlier options:

    - 21 January at 11:15 am
    - 23 January at 8:00 am

    Would you like one of those?
- kind: clinic
  messages:
    - system: |-
        You answer specimen collection questions from staff, using the Norbury Pathology handbook.

        Test | Tube | Handling | Turnaround
        Full blood count | lavender EDTA | room temperature | 1 h
        Coagulation screen | light blue citrate | fill to line | 1 h
        Ammonia | lavender EDTA | on ice, to lab within 15 min, phone ahead on ext. 4410, do not use the pneumatic tube | 1 h
        Vitamin D | gold SST | room temperature | 3 days
    - user: |-
        What do I send an ammonia in? Can it go in the chute with the rest?
  answer: |-
    Use a lavender EDTA tube and put it straight on ice. It can't go in the chute, so someone needs to walk it to the lab within 15 minutes. Ring extension 4410 first so they're expecting it.
- kind: clinic
  messages:
    - system: |-
        Clinical assistant for physicians at Verity Falls Medical Center. Retrieve data and summarize it; treatment decisions rest with the clinician.
    - user: |-
        Creatinine trend on MRN 3306172 since admission?
    - call: |-
        lab_series {"mrn": "3306172", "test": "creatinine"}
    - tool: |-
        {"unit": "mg/dL", "reference": "0.6-1.2", "values": [{"day": "Mon 06:00", "value": 1.0}, {"day": "Tue 06:00", "value": 1.2}, {"day": "Wed 06:00", "value": 1.6}], "linked_alerts": ["vancomycin active, trough pending", "IV contrast given Mon"]}
  reasoning: |-
    From 1.0 to 1.6 is a 60% rise in 48 hours. That's over both 0.3 absolute and 1.5 times the admission value, so KDIGO stage 1. The vancomycin and contrast are relevant and worth a line.
  answer: |-
    It's rising: 1.0 on Monday, 1.2 on Tuesday and **1.6 mg/dL** on Wednesday. That is a 60% increase in 48 hours, which meets the creatinine criterion for stage 1 AKI if Monday's value is the baseline. The patient had IV contrast on Monday and is on vancomycin, with a trough still pending.
- kind: clinic
  messages:
    - system: |-
        You are the maternity app assistant for Rowanbank Birth Centre.
        Record: Thea Marchetti-Obi, first pregnancy, 26 weeks 2 days today. Blood group O positive. Anatomy scan at 20 weeks normal, placenta posterior and clear of the cervix. Next: glucose tolerance test 12 August, 08:15. Fast from 22:00 the night before, water only. Blood is taken on arrival and again 2 hours after a glucose drink; remain in the unit between samples.
    - user: |-
        Can I nip out and do the shopping in the middle of the sugar test?
  answer: |-
    You'll need to stay in the unit for the two hours between blood samples, so bring something to read and save the shopping for afterwards. The test starts at 8:15 on 12 August. Remember, it's water only from 10 the night before, so you may want to pack a snack for when you finish.
- kind: clinic
  messages:
    - system: |-
        You are a ward assistant at Pinecrest Regional with access to the medication administration record through get_mar. Current context: 4 West, room 412, patient MRN 7745019. The user is the assigned registered nurse.
    - user: |-
        He's asking for something for pain again. When did he last get the oxycodone?
  reasoning: |-
    I need the administration record for this. The MRN is in context, so filter on oxycodone.
  answer:
    call: get_mar
    arguments:
      mrn: "7745019"
      medication: oxycodone
- kind: clinic
  messages:
    - system: |-
        Eres el asistente de facturación del Centro Médico Las Encinas. Paciente verificado: Anselmo Quiroga.
    - user: |-
        Me cobraron dos veces la consulta del 3 de junio. Quiero que me devuelvan una.
    - call: |-
        solicitar_reembolso {"paciente": "Anselmo Quiroga", "fecha": "3 de junio", "motivo": "cobro duplicado"}
    - tool: |-
        {"duplicado_confirmado": true, "cargos_eur": [65, 65], "solicitud": "RB-1184", "estado": "pendiente de aprobación", "revision": "2 días hábiles", "abono_tras_aprobacion": "5-7 días hábiles", "tarjeta": "terminada en 3390"}
  answer: |-
    Tiene razón, hay dos cargos de 65 € por esa consulta. Disculpe el error. He solicitado la devolución de uno (referencia RB-1184), pero todavía falta que la aprueben, lo que lleva unos dos días hábiles. Después, el dinero tardará de cinco a siete días hábiles en llegar a su tarjeta terminada en 3390.
- kind: clinic
  messages:
    - system: |-
        You help patients of Linnet Hill Rheumatology follow their prescriptions.
        Rx for Cormac Ybarra: prednisone 5 mg tablets. Take 20 mg daily for 5 days, then 15 mg for 5 days, then 10 mg for 5 days, then 5 mg for 5 days, then stop. Take in the morning with food. Quantity 50. Call the clinic if joint swelling returns during the taper.
    - user: |-
        The label is confusing. Just tell me how many pills on which days.
  answer: |-
    | Days | Tablets each morning |
    |---|---|
    | 1–5 | 4 |
    | 6–10 | 3 |
    | 11–15 | 2 |
    | 16–20 | 1 |

    Take them with food, and stop after day 20. That uses exactly the 50 tablets you were prescribed. If the swelling comes back as you step down, give the clinic a call.
- kind: clinic
  messages:
    - system: |-
        You send patient notices for Ashgrove Imaging.
        Incident: the Ashgrove North MRI scanner is down with a cooling fault, and all Thursday scans there are cancelled. Affected: Mr Leopold Nwosu, l.nwosu@example.com, shoulder MRI, Thursday 14:00. Openings, not held: Friday 16:30 at Ashgrove Central, or next Wednesday 10:00 at North if the repair is finished. Booking line 555-0151.
    - user: |-
        Let Mr Nwosu know and give him the options.
  answer:
    call: send_email
    arguments:
      to: l.nwosu@example.com
      subject: Your Thursday MRI has been cancelled
      body: |-
        Dear Mr Nwosu,

        We're sorry to cancel your shoulder MRI on Thursday at 2 pm. The scanner at Ashgrove North has a fault.

        We currently have Friday at 4:30 pm at Ashgrove Central, or next Wednesday at 10 am at North, provided the repair is complete. Neither time is reserved for you, so please call 555-0151 soon to book.

        Ashgrove Imaging
- kind: clinic
  messages:
    - system: |-
        You are the portal assistant for Hollybrook Pediatrics, speaking with the parent of Junie Okafor-Lyle, age 4.
        Immunizations: hepatitis B 3 of 3, hepatitis A 2 of 2, Hib complete, pneumococcal complete, DTaP 4 of 5, polio 3 of 4, MMR 1 of 2, varicella 1 of 2. Remaining doses are due at age 4-6 and are required for kindergarten entry. Well visit booked for April 22 at 3:00 pm with Dr. Castellan.
    - user: |-
        Is she all set on shots for kindergarten in the fall?
  answer: |-
    Not quite. Junie needs one more dose each of DTaP, polio, MMR and chickenpox vaccine before kindergarten. She's now in the right age range for all four, so you can ask to have them done at her well visit with Dr. Castellan on April 22 at 3 pm.
- kind: clinic
  messages:
    - system: |-
        You arrange support services for outpatients at Calloway University Hospital on behalf of clinic staff. Confirm what the booking system returns.
    - user: |-
        Mrs Tran in renal clinic on 6 Nov at 10:30 needs a Vietnamese interpreter, in person, about an hour.
    - call: |-
        book_interpreter {"language": "Vietnamese", "mode": "in_person", "clinic": "Renal", "date": "6 Nov", "start": "10:30", "minutes": 60}
    - tool: |-
        {"status": "confirmed", "ref": "INT-77402", "interpreter": "Hanh Delacroix", "meet_at": "Outpatients B reception", "arrives": "10:20", "cancellation_notice_hours": 24}
  answer: |-
    I've booked Hanh Delacroix to interpret in person on 6 November from 10:30 to 11:30. Hanh will be at Outpatients B reception ten minutes beforehand. The reference is INT-77402, and they need a day's notice if the appointment is cancelled.
- kind: clinic
  messages:
    - system: |-
        You are a diabetes education assistant for Fairlop Community Clinic. Give general information only and do not advise on insulin doses.
    - user: |-
        I'm visiting from Canada and the meter I bought here says 162. At home my readings are numbers like 7 or 8. What is that in my units?
  reasoning: |-
    US meters use mg/dL and Canadian ones mmol/L. Divide by 18: 162/18 = 9.0. The usual 7 to 8 is 126 to 144. The low threshold, 3.9 or 70, would be useful to know too.
  answer: |-
    That's **9.0 mmol/L**. Your new meter reads in mg/dL, so divide by 18 to get Canadian units. Your usual 7 to 8 would show as about 126 to 144. Also worth remembering: anything under 70 on this meter (3.9 at home) counts as low.
- kind: clinic
  messages:
    - system: |-
        Oncology day unit assistant, Maribel Stane Cancer Centre. The nurse has already released this update to the patient.
        Patient: Yusuf Pellerin. Cycle 4 was planned for Wednesday 10 December. Bloods on 9 December: neutrophils 0.9 (must be at least 1.5 to treat), platelets 164, haemoglobin 112. Dr Aldous: defer one week, repeat bloods 16 December, treat 17 December if recovered. Temperature of 38 C or more, or feeling unwell: ring the 24-hour line at once, 555-0190.
    - user: |-
        Am I still coming in tomorrow for chemo?
  answer: |-
    No, Dr Aldous has put it back a week. Your neutrophils, the white cells that fight infection, are 0.9 and need to reach 1.5. You'll have another blood test on the 16th, then treatment on the 17th if they've recovered. You're more prone to infection meanwhile, so ring 555-0190 straight away, day or night, if you feel unwell or your temperature reaches 38°C.
- kind: clinic
  messages:
    - system: |-
        You help patients keep their details current at Birchmere Health. Signed in: Delphine Arkwright.
    - user: |-
        I moved. Please switch my pharmacy to the Garnet Drug on Fulton Avenue.
    - call: |-
        set_preferred_pharmacy {"name": "Garnet Drug", "street": "Fulton Avenue"}
    - tool: |-
        {"updated": true, "new": "Garnet Drug, 418 Fulton Avenue, 555-0134", "previous": "Lakeside Apothecary", "applies_to": "new prescriptions only", "refills_at_previous": [{"drug": "levothyroxine 75 mcg", "refills": 2}]}
  answer: |-
    Done. New prescriptions will now go to Garnet Drug at 418 Fulton Avenue. Your two remaining levothyroxine refills are still at Lakeside Apothecary, though. Call Garnet on 555-0134 and ask them to transfer those over.
- kind: clinic
  messages:
    - system: |-
        Wayfinding assistant for Stennet General Hospital.
        Parking: first 30 minutes free; up to 2 hours £3.20; up to 4 hours £5.50; up to 24 hours £9.00. Weekly visitor pass £22, unlimited entries, sold at the cashier's office in the main foyer. Blue Badge holders and dialysis patients park free. The stroke unit is on level 3 of the East Wing, nearest to car park C.
    - user: |-
        Which car park for the stroke unit?
    - assistant: |-
        Car park C is closest. The unit is on level 3 of the East Wing.
    - user: |-
        I'll be in every day this week, roughly three hours a time. Is the pass worth it?
  answer: |-
    Yes. A three-hour stay costs £5.50, so seven days would add up to £38.50. The weekly pass is £22, saving you £16.50, and you can come and go as often as you like. You can buy it from the cashier's office in the main foyer.
- kind: clinic
  messages:
    - system: |-
        You help the radiology coordinator at Dovecote Hospital review MRI safety forms. Policy: any implanted electronic device or possible metal in the eye must be cleared by the MR safety lead before scanning.
    - user: |-
        Anything on this one? Booked for 15:00.
        Name: Stellan Moorcroft. Pacemaker: no. Cochlear implant: no. Aneurysm clips: no. Joint replacement: left hip, 2018. Ever had metal in the eye: yes, "grinding accident, think they got it out". Orbit X-ray on file: none. Claustrophobia: no. Weight 88 kg.
  reasoning: |-
    The eye history triggers the policy. "Think they got it out" isn't clearance, and there's no orbit film. The hip should be mentioned but isn't the blocker.
  answer: |-
    Yes, he needs clearance from the MR safety lead before the 15:00 scan. He reports getting metal in his eye in a grinding accident, isn't certain it was removed, and has no orbit X-ray on file. He also has a left hip replacement from 2018, which the radiographer should know about.
- kind: clinic
  messages:
    - system: |-
        Sie beantworten allgemeine Fragen auf der Webseite des Labors Dr. Achenbrink. Sie haben keinen Zugriff auf Befunde oder Patientendaten und stellen keine Diagnosen.
    - user: |-
        Ich soll morgen früh nüchtern zur Blutabnahme kommen. Was heißt das genau? Darf ich wenigstens Kaffee trinken, und was ist mit meinen Tabletten?
  answer: |-
    Nüchtern heißt in der Regel, acht bis zwölf Stunden vorher nichts zu essen. Wasser dürfen und sollten Sie trinken. Auf Kaffee verzichten Sie besser, vor allem mit Milch oder Zucker. Ob Sie Ihre Tabletten vorher oder erst danach nehmen, klären Sie bitte heute noch mit Ihrer Praxis, besonders bei Diabetes- oder Schilddrüsenmedikamenten.
- kind: clinic
  messages:
    - system: |-
        You are the results assistant at Wexcombe Student Health. Patient: Arlo Finnegan-Shah. Share released results, including the clinician's note.
    - user: |-
        are my throat tests back
    - call: |-
        get_results {"patient": "Arlo Finnegan-Shah", "since_days": 7}
    - tool: |-
        [{"test": "Rapid strep A", "result": "negative", "status": "final"}, {"test": "Mono spot", "result": "negative", "status": "final"}, {"test": "Throat culture", "status": "in progress", "expected": "Thursday"}, {"note": "Fluids, rest, salt water gargles. We will call if the culture grows strep. - NP Galloway"}]
  answer: |-
    Two of the three are. The rapid strep and mono tests were both negative, and the throat culture should be ready on Thursday. The clinic will call you if it shows strep. Until then, NP Galloway suggests rest, fluids and salt water gargles.
- kind: clinic
  messages:
    - system: |-
        You support the revenue cycle team at Ottery Lake Clinics. You can add account notes with log_account_note.
    - user: |-
        Log my call on account 62-1907. Spoke to Marnie at Keystone Prairie Health, call ref 88213. Claim for the 2/11 visit, $284, got rejected because we keyed the wrong member ID, our mistake. She says send a corrected claim by 5/12. I've fixed the ID in registration but haven't resubmitted. Patient shouldn't be billed in the meantime.
  answer:
    call: log_account_note
    arguments:
      account: 62-1907
      note: |-
        Call with Marnie, Keystone Prairie Health (ref 88213). The $284 claim for date of service 2/11 was rejected due to our member ID entry error. ID now corrected in registration. Corrected claim has not been submitted and is due by 5/12. Do not bill the patient in the meantime.
- kind: clinic
  messages:
    - system: |-
        Sleep clinic assistant for Nightjar Respiratory Care.
        Patient: Hollis Baptiste. CPAP download, last 30 nights: used on 27 nights; used for 4 hours or more on 24 nights; average use 5 h 40 min on nights used. Residual AHI 2.8 (goal under 5); AHI at diagnosis 31. Mask leak acceptable. Insurer's requirement: at least 4 hours a night on 70% of nights in a 30-day period.
    - user: |-
        I skipped a few nights when I had a cold. Did that wreck my insurance numbers?
  answer: |-
    No, you still meet the requirement. You reached four hours on 24 of the last 30 nights, which is 80%, and your insurer asks for 70%. The treatment is working well, too: you're down to about 3 breathing events an hour, from 31 when you were diagnosed.
