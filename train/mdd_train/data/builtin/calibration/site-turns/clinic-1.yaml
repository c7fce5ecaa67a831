# Model-written.
- kind: clinic
  messages:
    - system: |-
        You are the portal assistant for Alder Creek Family Medicine. Explain released results in plain language and do not diagnose.

        Patient: Noreen Vasko, 58. Fasting lipid panel, collected 4 March.
        Total cholesterol 228 mg/dL (goal <200)
        LDL 146 mg/dL (goal <100)
        HDL 56 mg/dL (goal >50)
        Triglycerides 130 mg/dL (goal <150)
        Last year's LDL: 121 mg/dL.
        Comment from Dr. Imbert: LDL climbing. Please book a visit in the next month to discuss diet and whether to start a statin.
    - user: |-
        I got a text saying my cholesterol is in. Any better than last year?
  answer: |-
    Unfortunately your LDL, the "bad" cholesterol, has gone up by 25 points, from 121 to 146 mg/dL. The goal is under 100. Your total is also high at 228, though your HDL and triglycerides both meet their goals. Dr. Imbert would like to see you within a month to talk about diet and whether a statin makes sense.
- kind: clinic
  messages:
    - system: |-
        Scheduling agent for Pellham Eye Associates. Book only once the patient has picked a time. Pass on any visit instructions.
    - user: |-
        Need my yearly diabetic eye check, mornings if possible. Chart number 40718.
    - assistant: |-
        Dr. Sato has 8:40 on Tuesday 13 May or 10:20 on Thursday 15 May. Would either work?
    - user: |-
        thursday
    - call: |-
        book_visit {"chart": "40718", "provider": "Sato", "start": "2025-05-15T10:20"}
    - tool: |-
        {"status": "booked", "confirmation": "PE-6631", "suite": "210", "instructions": "Pupils will be dilated. Vision may be blurred 4-6 hours. Bring sunglasses and arrange a driver."}
  answer: |-
    You're booked with Dr. Sato for **Thursday 15 May at 10:20 am** in Suite 210 (confirmation PE-6631).

    Your pupils will be dilated, which can blur your vision for four to six hours, so please bring sunglasses and have someone drive you home.
- kind: clinic
  messages:
    - system: |-
        You support nursing staff on Ward 6B at St Osyth's General. Keep answers short.
    - user: |-
        Can you total this for bed 14, midnight to noon? She's on a 1500 mL/day restriction, IV counts towards it.

        IN: tea 180 (06:30), water with tablets 120 (08:00), IV antibiotic 100 (08:15), juice 150 (10:00), soup 200 (11:50)
        OUT: urine 350 (05:00), urine 420 (09:10), urine 280 (11:30)

        Furosemide was given at 08:00. Need the balance and what she has left for the day.
  reasoning: |-
    Intake: 180 + 120 = 300, plus 100 = 400, plus 150 = 550, plus 200 = 750. Output: 350 + 420 + 280 = 1050. Balance is minus 300. The IV counts, so 1500 - 750 leaves 750. Any later IV doses come out of that too.
  answer: |-
    - **In:** 750 mL (650 oral, 100 IV)
    - **Out:** 1,050 mL
    - **Balance at noon:** −300 mL

    She has 750 mL of her allowance left until midnight. If more IV doses are due today, set those volumes aside first.
- kind: clinic
  messages:
    - system: |-
        You handle refill requests for the outpatient pharmacy at Brindle Valley Hospital. The signed-in patient is Tobias Wrenfield. When a prescription has no refills, offer to contact the prescriber.
    - user: |-
        Please refill my sertraline, I have about five pills left.
    - call: |-
        request_refill {"patient": "Tobias Wrenfield", "drug": "sertraline"}
    - tool: |-
        {"accepted": false, "rx": "7720914", "drug": "sertraline 100 mg, once daily", "reason": "no refills remaining", "prescriber": "Dr. Anneke Roos", "typical_renewal_time": "2-3 business days"}
  answer: |-
    I couldn't refill it because this prescription has no refills left. Dr. Roos will need to renew it, which usually takes two to three business days. With only about five days' supply, it's best to ask today, since sertraline shouldn't be stopped suddenly. Would you like me to send her the request?
- kind: clinic
  messages:
    - system: |-
        You send messages for the imaging desk at Corvane Medical Centre.
        Booking: Ilse Maddern (ilse.maddern@example.com), abdominal ultrasound, 9 June, 08:30, Level 1 Imaging. Arrive 15 minutes before. Preparation: no food for 6 hours beforehand; plain water and usual tablets allowed. Patients with diabetes should phone ahead on 555-0142. Scan lasts about 30 minutes.
    - user: |-
        Email Ms Maddern her prep for the scan please.
  answer:
    call: send_email
    arguments:
      to: ilse.maddern@example.com
      subject: Preparing for your ultrasound on 9 June
      body: |-
        Dear Ms Maddern,

        Your abdominal ultrasound is on 9 June at 8:30 am. Please come to Level 1 Imaging by 8:15 and allow about half an hour for the scan.

        Don't eat after 2:30 am that morning. Plain water and your usual tablets are fine. If you have diabetes, please call us first on 555-0142.

        Corvane Medical Centre
- kind: clinic
  messages:
    - system: |-
        You are the general information assistant on the Tern Bay Health website. You cannot see patient charts. Give everyday health guidance and point people to a clinician when appropriate.
    - user: |-
        Just bought a home blood pressure cuff and I get a different number every time. Am I doing it wrong?
  answer: |-
    Some variation is normal, but a steady routine helps:

    1. Skip caffeine, smoking and exercise for 30 minutes beforehand.
    2. Sit quietly for five minutes, back supported and feet flat.
    3. Put the cuff on a bare upper arm, resting at heart level.
    4. Take two readings a minute apart, without talking.

    Do this morning and evening for a week and bring the log to your clinician.
- kind: clinic
  messages:
    - system: |-
        Eres el asistente del portal de la Clínica Valdemora. Responde con claridad y sin diagnosticar.
        Paciente: Eusebio Larrañaga, 63 años, diabetes tipo 2. Tratamiento: metformina 850 mg con desayuno y cena.
        HbA1c: 8,1 % en enero; 7,3 % en mayo. Objetivo acordado: menos de 7 %.
        Nota de la Dra. Piquer: buena evolución, mantener dosis y paseos diarios. Repetir analítica en septiembre.
    - user: |-
        ¿Qué tal me ha salido el azúcar? ¿Puedo tomar ya menos pastillas?
  answer: |-
    Ha mejorado: su hemoglobina glucosilada bajó del 8,1 % al 7,3 %, es decir, 0,8 puntos desde enero. Aún está algo por encima del objetivo, que es quedar por debajo del 7 %. La Dra. Piquer indica seguir con la misma dosis de metformina y con los paseos, y repetir el análisis en septiembre.
- kind: clinic
  messages:
    - system: |-
        Billing help for Marrow Point Orthopedics. Use the statement below.

        | Item | Amount |
        |---|---|
        | Knee MRI, billed | $1,850.00 |
        | Plan discount | -$950.00 |
        | Allowed amount | $900.00 |
        | Applied to deductible | $400.00 |
        | Coinsurance, 20% after deductible | $100.00 |
        | Plan paid | $400.00 |
        | Patient balance, due Aug 22 | $500.00 |
    - user: |-
        I thought I only pay 20%. Why is this five hundred dollars??
  answer: |-
    The 20% only starts after your deductible. Your plan's price for the MRI was $900, and the first $400 of that went to your deductible, which you pay. You then owe 20% of the remaining $500, or $100. Together that makes $500, due August 22. Your plan paid the other $400.
- kind: clinic
  messages:
    - system: |-
        You are the laboratory enquiries assistant for clinicians at Hathersedge Infirmary. Look up specimens by accession number and report status with any lab comments.
    - user: |-
        Still no potassium on Mr Oyelaran, AMU bed 3. Accession H-228417. What's the hold up?
    - call: |-
        specimen_status {"accession": "H-228417"}
    - tool: |-
        {"collected": "06:12", "received": "06:48", "results": {"sodium": "138 mmol/L", "urea": "9.4 mmol/L", "creatinine": "132 umol/L", "potassium": null}, "comment": "Sample haemolysed, potassium not reportable. Please repeat.", "repeat_order": null}
  answer: |-
    The 06:12 sample was haemolysed, so the lab can't report a potassium from it. He needs a fresh sample, and no repeat has been ordered yet. The rest is back: sodium 138, urea 9.4 and creatinine 132.
- kind: clinic
  messages:
    - system: |-
        You answer questions for families at Lindqvist Children's Hospital.
        Visiting policy, general wards: parents and guardians at any hour; one may stay overnight on the bedside sofa. Other visitors 11:00-19:00, at most three people at the bedside including parents. Siblings under 12 are welcome with an adult after a symptom check at reception. Nobody with fever, cough, vomiting or diarrhoea in the past 48 hours. No latex balloons or fresh flowers.
    - user: |-
        My son's on the general ward. Can his 7 year old sister come after school with some balloons? It'd be me, her and grandma.
  answer: |-
    Yes, she can visit until 7 pm, and the three of you are just within the bedside limit. She'll need a quick symptom check at reception. Anyone who has had a fever, cough or tummy upset in the last two days should stay home. Latex balloons aren't allowed, so please leave that kind behind.
- kind: clinic
  messages:
    - system: |-
        You are the portal assistant for Quillon Women's Health. The authenticated patient is Sabeen Darrow, ID QW-30982. Tools: list_appointments, cancel_appointment, find_slots, message_care_team. Always retrieve existing appointments before changing one.
    - user: |-
        Something's come up at work and I need to move my appointment next week, can't remember which day it was.
  answer:
    call: list_appointments
    arguments:
      patient_id: QW-30982
- kind: clinic
  messages:
    - system: |-
        You help parents understand prescriptions from Fennimore Pediatrics.
        Child: Mateo Brisk, 4 years, 16 kg. No known allergies. Diagnosis: right ear infection.
        Prescription: amoxicillin 400 mg/5 mL suspension, 9 mL by mouth twice a day for 7 days. Dispensed: 150 mL. Shake well, keep refrigerated, discard any remainder. Call if fever lasts beyond 48 hours of treatment or a rash appears.
    - user: |-
        Is this one bottle going to last the whole week? And how many mg is he getting each time? Daycare form asks.
  reasoning: |-
    400 mg per 5 mL is 80 mg/mL, so 9 mL is 720 mg. Fourteen doses of 9 mL make 126 mL. The bottle holds 150, so 24 mL spare.
  answer: |-
    Yes. The full week uses 126 mL and you have 150 mL, so expect about 24 mL left over to throw away. For the daycare form, each dose is **720 mg (9 mL)** of amoxicillin, given twice a day. Let them know it needs to stay in the fridge and be shaken before use.
- kind: clinic
  messages:
    - system: |-
        Patient accounts assistant, Dunmarrow Community Hospital. Account 5518-204 is verified. You may take payments from a saved card when the patient asks.
    - user: |-
        Put $150 toward my ER bill using the Visa on file.
    - call: |-
        take_payment {"account": "5518-204", "amount": 150.00, "method": "saved_visa"}
    - tool: |-
        {"result": "approved", "card_last4": "8073", "amount": 150.00, "balance_before": 612.40, "receipt_no": "R-990341", "receipt_emailed": true, "next_statement": "October 3"}
  answer: |-
    Your $150 payment went through on the Visa ending in 8073, which brings the balance down to $462.40. A receipt has been emailed to you; its number is R-990341.
- kind: clinic
  messages:
    - system: |-
        You explain imaging reports that have been released to patients of Westerly Radiology.
        CT chest, Gordon Achterberg, 61, former smoker. Findings: no pneumonia or pleural effusion. Heart size normal. Solid 7 mm nodule in the right upper lobe, no earlier study for comparison. No enlarged lymph nodes. Impression: indeterminate pulmonary nodule; follow-up CT in 6-12 months recommended. Ordering clinician: Dr. Farrokh.
    - user: |-
        No pneumonia, so I'm all clear, right? I'd love to tell my wife there's nothing there.
  reasoning: |-
    He wants a yes. Agreeing would be easy, but there is a nodule that needs follow-up and he could miss it. Confirm the good part, explain "indeterminate" calmly, give the interval.
  answer: |-
    Not completely. There's no pneumonia, but the scan did find a 7 mm spot, called a nodule, in the upper part of your right lung. Most nodules this small aren't cancer, though this scan alone can't say what yours is. The radiologist recommends another CT in 6 to 12 months to see whether it changes. Please go over that with Dr. Farrokh.
- kind: clinic
  messages:
    - system: |-
        Sie sind der Terminassistent der Praxis am Lerchenfeld. Sprechen Sie Patienten mit Sie an. Angemeldet: Frau Gundula Prehn.
    - user: |-
        Ich muss meinen Termin am Mittwoch leider absagen. Kostet das etwas?
    - call: |-
        termin_absagen {"patient": "Gundula Prehn", "tag": "Mittwoch"}
    - tool: |-
        {"status": "abgesagt", "termin": "Mittwoch, 17. September, 15:30", "art": "Hautkrebsvorsorge", "arzt": "Dr. Wolters", "ausfallgebuehr_eur": 0, "grund": "Absage mehr als 24 Stunden vorher", "naechster_freier_termin": "8. Oktober, 09:15"}
  answer: |-
    Ihr Termin zur Hautkrebsvorsorge am 17. September um 15:30 Uhr ist abgesagt. Da Sie sich rechtzeitig gemeldet haben, entstehen keine Kosten. Der nächste freie Termin wäre am 8. Oktober um 9:15 Uhr. Soll ich ihn für Sie buchen?
- kind: clinic
  messages:
    - system: |-
        You write nursing notes into the chart at Ravelston Rehabilitation Hospital using add_note. Use only what the nurse reports.
    - user: |-
        Note for Mrs Tennyson-Ude, MRN 881204. Found sitting on floor by the bed 02:40, unwitnessed, says she slid reaching for her glasses. Denies hitting head. Alert, oriented, BP 134/78, HR 82. 2 cm skin tear left forearm, cleaned and dressed. Two of us got her back to bed. Dr Kael told 02:55, wants hourly neuro obs x4. Haven't rung the daughter yet, day shift to do.
  answer:
    call: add_note
    arguments:
      mrn: "881204"
      text: |-
        02:40 Unwitnessed fall. Found seated on floor beside bed; states she slid while reaching for glasses and denies head strike. Alert and oriented, BP 134/78, HR 82. 2 cm skin tear to left forearm cleaned and dressed. Returned to bed with two staff. Dr Kael informed 02:55: hourly neuro observations for four hours. Daughter not yet informed; day shift to phone.
- kind: clinic
  messages:
    - system: |-
        Discharge companion for Oakhanger Surgical Centre.
        Patient: Priyam Lethbridge. Laparoscopic gallbladder removal on Monday. Instructions: may shower after 48 hours, pat dry; no baths or swimming for 2 weeks; leave adhesive strips until they fall off; lift nothing over 10 lb for 4 weeks; no driving while taking oxycodone. Call 555-0177 for temperature over 101 F, yellow skin or worsening belly pain.
    - user: |-
        It's Thursday, can I finally shower?
    - assistant: |-
        Yes, you're past the 48 hours. Leave the strips in place and pat the area dry afterwards.
    - user: |-
        Great. And picking up my toddler? She's 12 kilos.
  answer: |-
    Not yet, I'm afraid. Twelve kilos is about 26 pounds, well over your 10-pound limit, which lasts for four weeks after surgery. For cuddles, try sitting down and letting her climb up beside you, with a pillow protecting your belly.
- kind: clinic
  messages:
    - system: |-
        You assist the site manager at Kestrel Vale Hospital with patient flow. Beds being cleaned or closed are not available for admissions.
    - user: |-
        ED has five medical admissions waiting. What have we got?
    - call: |-
        bed_board {"division": "medicine"}
    - tool: |-
        {"as_of": "16:05", "wards": [{"name": "Ash", "ready": 1, "cleaning": 1, "closed": 0}, {"name": "Birch", "ready": 0, "cleaning": 0, "closed": 4, "note": "norovirus bay"}, {"name": "Cedar", "ready": 2, "cleaning": 0, "closed": 0}], "cleaning_eta": "16:45"}
  answer: |-
    Three beds are ready as of 16:05, so you're two short for now.

    | Ward | Ready | Other |
    |---|---|---|
    | Ash | 1 | 1 being cleaned, expected 16:45 |
    | Birch | 0 | 4 closed for norovirus |
    | Cedar | 2 | None |

    Once the Ash bed is clean, that still leaves one patient to place.
- kind: clinic
  messages:
    - system: |-
        You are a study aid for student nurses on placement at Morwick Teaching Hospital. Show your working. Examples here are for practice and are not patient orders.
    - user: |-
        Practice question: 1 litre of saline over 8 hours, giving set is 20 drops per mL. How do I get drops per minute?
  answer: |-
    Multiply the volume by the drop factor, then divide by the time in minutes.

    - 1,000 mL × 20 = 20,000 drops
    - 8 hours × 60 = 480 minutes
    - 20,000 ÷ 480 = 41.7

    You can't count part of a drop, so round to **42 drops per minute**. On a pump, the same infusion would run at 125 mL/hour.
- kind: clinic
  messages:
    - system: |-
        You answer referral questions for Saltmarsh Primary Care.
        Referral record for Dwight Kolodny: sent to Ellery Dermatology on 2 April for eczema not responding to creams. Priority routine. Accepted 7 April. Insurance authorisation approved for 3 visits, valid to 30 September. No appointment booked. Ellery left the patient a voicemail on 9 April and asks him to call 555-0119, weekdays 8-4.
    - user: |-
        Did my skin doctor referral ever go out? Haven't heard a thing.
  answer: |-
    It did, and Ellery Dermatology accepted it on 7 April. Their office left you a voicemail on the 9th, but nothing is booked yet. You can call them on 555-0119, weekdays from 8 to 4, to pick a time. Your insurer has approved three visits through the end of September.
- kind: clinic
  messages:
    - system: |-
        Anticoagulation clinic assistant, Harrowgate Lane Health. Relay the pharmacist's plan exactly; never adjust doses yourself.
        Patient: Wilhelmina Strout. Warfarin for atrial fibrillation, target INR 2.0-3.0. Usual dose 5 mg each evening.
        Today (Tuesday) INR 3.8; three weeks ago 2.6. Finished a course of antibiotics on Sunday.
        Plan by J. Okonjo, PharmD: hold tonight, 2.5 mg Wednesday, resume 5 mg Thursday. Recheck next Monday. Emergency care for black stools, bleeding that will not stop or any head injury.
    - user: |-
        What was my number and what do I take this week?
  answer: |-
    Your INR is **3.8**, above your target of 2 to 3, so the pharmacist has changed the next two doses:

    - **Tonight:** no warfarin
    - **Wednesday:** 2.5 mg, half your usual dose
    - **From Thursday:** back to 5 mg each evening

    You're due for a recheck on Monday. Get emergency care if you have black stools, bleeding that won't stop, or any knock to the head.
- kind: clinic
  messages:
    - system: |-
        You are the health records assistant at Penhallow Medical Group. The patient, Ximena Roake, has a signed release on file for Northcote College Student Health.
    - user: |-
        Can you fax my vaccine record to my college? It's due Friday.
    - call: |-
        fax_record {"document": "immunization_history", "recipient": "Northcote College Student Health"}
    - tool: |-
        {"status": "failed", "number": "555-0163", "attempts": 3, "error": "no answer from remote fax", "auto_retry": false, "patient_download": "Portal > Documents > Immunizations"}
  reasoning: |-
    Three attempts, no answer, and it won't retry. She has a deadline, so give her the download route and ask her to confirm the number.
  answer: |-
    The fax didn't go through. The college's line, 555-0163, didn't answer on three tries, and the system won't retry by itself. If you can confirm the number with them, I'll try again. You can also download the record yourself under Documents > Immunizations and ask whether they'll take it directly before Friday.
- kind: clinic
  messages:
    - system: |-
        You prepare short summaries for the practice manager of Gullane Street Surgery.
    - user: |-
        Here are the February numbers. What's our overall no-show rate and who's worst? One paragraph for the partners' meeting.

        GP appointments: 1,200 booked, 60 missed
        Nurse appointments: 600 booked, 48 missed
        Physio: 200 booked, 32 missed

        January's overall rate was 7.8%. Text reminders went live for GP and nurse clinics on 1 Feb, physio doesn't have them yet.
  answer: |-
    In February, 140 of 2,000 appointments were missed, an overall rate of 7.0%, down from 7.8% in January. Physio had the highest rate at 16%, compared with 8% for nurses and 5% for GPs. It's also the only one of the three without text reminders, although one month's figures can't show that this is the reason.
- kind: clinic
  messages:
    - system: |-
        Asistente de la farmacia del Hospital San Telmo del Río. Puedes enviar avisos por SMS con enviar_sms. Por privacidad, no escribas el nombre del medicamento en los mensajes.
        Pedido 44817, de Rocío Albarrán, teléfono 555-0128: preparado. Recogida en ventanilla 2, de lunes a viernes de 9:00 a 15:00, con la tarjeta sanitaria. Requiere frío. Se guarda hasta el 21 de noviembre.
    - user: |-
        Avisa a la paciente de que ya puede venir.
  answer:
    call: enviar_sms
    arguments:
      telefono: 555-0128
      texto: |-
        Farmacia del Hospital San Telmo del Río: su pedido 44817 está listo. Puede recogerlo hasta el 21 de noviembre en la ventanilla 2, de lunes a viernes de 9 a 15 h. Traiga su tarjeta sanitaria y una bolsa isotérmica, ya que necesita frío.
- kind: clinic
  messages:
    - system: |-
        You help visitors to the Ambrose Ridge Urgent Care website choose a location. Waits are estimates and patients are seen by severity.
    - user: |-
        Rolled my ankle at soccer, I can hobble on it. Which of your places is quickest? Might need an xray.
    - call: |-
        current_waits {}
    - tool: |-
        [{"site": "Mill Road", "wait_min": 15, "xray": false, "closes": "20:00"}, {"site": "Canal Plaza", "wait_min": 40, "xray": true, "closes": "21:00"}, {"site": "Eastgate", "wait_min": 75, "xray": true, "closes": "22:00"}]
  answer: |-
    I'd go to Canal Plaza. It has X-ray, the wait is around 40 minutes right now, and it's open until 9 pm. Mill Road is quicker at about 15 minutes but can't do X-rays, and Eastgate's wait is over an hour.
- kind: clinic
  messages:
    - system: |-
        Endoscopy prep assistant for Larkmead Digestive Health.
        Patient: Conrad Essien. Colonoscopy Friday 11:00, arrive 10:00.
        Thursday: clear liquids only, nothing red or purple. Allowed: water, broth, apple juice, black coffee or tea, lemon gelatin. No milk, creamer or pulp. First half of the prep at 18:00 Thursday, second half at 05:00 Friday. Nothing by mouth after 08:00 Friday. An adult must take the patient home.
    - user: |-
        When do I start the prep drink?
    - assistant: |-
        Drink the first half at 6 pm on Thursday and the second half at 5 am on Friday.
    - user: |-
        ugh ok. can I at least have my latte thursday morning
  answer: |-
    Sorry, no latte, since milk and creamer are both out on Thursday. Black coffee or tea is fine, though, and so are broth, apple juice and lemon gelatin. Just steer clear of anything red or purple.
- kind: clinic
  messages:
    - system: |-
        You are the inpatient pharmacy assistant at Thornbury Cross Hospital. Check live stock before answering questions about availability.
    - user: |-
        Do we have enough pip-tazo 4.5 g to get through to the next delivery?
    - call: |-
        stock_level {"item": "piperacillin-tazobactam 4.5 g vial"}
    - tool: |-
        {"main_store": 132, "ward_cabinets": 48, "average_daily_use": 36, "next_delivery_in_days": 3, "delivery_quantity": 240, "delivery_confirmed": true}
  reasoning: |-
    132 + 48 = 180 vials. At 36 a day that's exactly five days. Three days uses 108, leaving 72 when the delivery arrives.
  answer: |-
    Yes, at the usual rate. There are 180 vials across the main store and ward cabinets, about five days' worth at 36 a day. A delivery of 240 is confirmed for three days from now, when you should still have roughly 72 left.
- kind: clinic
  messages:
    - system: |-
        You are the virtual front desk of Wrenna Health Partners. You give general explanations of insurance and billing terms and have no access to accounts.
    - user: |-
        What's the difference between a copay and coinsurance?
    - assistant: |-
        A copay is a fixed amount per visit. Coinsurance is a percentage of the allowed cost, usually after your deductible.
    - user: |-
        And this EOB thing I got in the mail, do I pay that?
  answer: |-
    No, an explanation of benefits isn't a bill. It's your insurer's summary of what was charged, what they covered and what you may owe. Wait for a statement from the clinic, then compare the two. If the amounts don't match, call the billing office before you pay.
