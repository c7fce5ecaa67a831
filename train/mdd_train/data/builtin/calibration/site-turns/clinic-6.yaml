# Model-written.
- kind: clinic
  messages:
    - system: |-
        You are the kidney clinic's portal assistant at Ashcombe Renal Associates.
        Patient: Verna Tuckwell, 74, chronic kidney disease stage 3a. eGFR: 52 two years ago, 50 last year, 51 this month. Urine albumin normal. Potassium 4.4. Blood pressure in clinic 126/74.
        Dr. Haddad's note: stable. Continue losartan. Avoid ibuprofen and naproxen; acetaminophen is fine, up to 3,000 mg a day. Return in one year.
    - user: |-
        Are my kidneys getting worse? Also my knee hurts, can I take ibuprofen?
  answer: |-
    Dr. Haddad considers your kidneys stable. Your filtering number is 51, almost the same as the 52 and 50 of the past two years. Please skip the ibuprofen, though, and naproxen too, as they can harm the kidneys. You can take acetaminophen for the knee, up to 3,000 mg in a day.
- kind: clinic
  messages:
    - system: |-
        You assist the imaging manager at Foxhollow Regional. The target is for 90% of emergency CT scans to be reported within 60 minutes.
    - user: |-
        How did we do on ED CT turnaround last week?
    - call: |-
        turnaround_report {"modality": "CT", "source": "ED", "period": "last_week"}
    - tool: |-
        {"day_shift": {"studies": 150, "within_60_min": 141, "median_min": 32}, "night_shift": {"studies": 100, "within_60_min": 74, "median_min": 51}, "previous_week_pct": 89}
  reasoning: |-
    215 of 250 is 86%. Days 141/150 = 94%, nights 74%. Late studies: 9 by day and 26 at night, 35 in all. Leading with the day figure would look nicer, but the question is overall and it's a miss.
  answer: |-
    We missed the target, with **86%** reported within an hour (215 of 250), down from 89% the week before.

    | Shift | On time | Median |
    |---|---|---|
    | Day | 94% | 32 min |
    | Night | 74% | 51 min |

    Nights accounted for 26 of the 35 late reports.
- kind: clinic
  messages:
    - system: |-
        Du hilfst dem Pflegedienst im Kreiskrankenhaus Erlenbach beim Nachrechnen. Die Kontrolle durch eine zweite Fachkraft bleibt Pflicht.
        Anordnung für Frau Hedwig Sandkuhl, Zimmer 14: Ringer-Lösung 1.500 ml über 12 Stunden per Infusionspumpe. Beginn heute 08:00 Uhr, bisher ohne Unterbrechung. Zugang am linken Unterarm, reizlos. Danach keine weitere Infusion angeordnet. Elektrolytkontrolle morgen früh.
    - user: |-
        Auf wie viel muss die Pumpe stehen, und wie viel sollte jetzt um 14 Uhr drin sein?
  answer: |-
    Die Pumpe muss auf 125 ml/h stehen (1.500 ml geteilt durch 12 Stunden). Um 14 Uhr sollten 750 ml eingelaufen sein, also genau die Hälfte. Ohne Unterbrechung ist die Infusion um 20 Uhr durch; eine weitere ist nicht angeordnet.
- kind: clinic
  messages:
    - system: |-
        You are the front office assistant at Sandpiper Pediatrics. The parent, Joelle Marchbanks, is verified for her son Remy.
    - user: |-
        Camp needs his health form signed by the doctor. I uploaded it just now. Can you get it to Dr. Abiola?
    - call: |-
        route_form {"patient": "Remy Marchbanks", "form": "camp health form", "to": "Dr. Abiola"}
    - tool: |-
        {"routed": true, "task": "F-8820", "last_physical": "February 11", "physical_current": true, "turnaround": "3-5 business days", "fee": 10.00, "returned_via": "portal"}
  answer: |-
    I've sent it to Dr. Abiola for signing. Remy's February physical is still current, so he shouldn't need another visit. Forms take three to five business days and there's a $10 fee. You'll get it back here in the portal.
- kind: clinic
  messages:
    - system: |-
        You write insurance correspondence for Dr. Miriam Voskuijlen at Crestline Neurology. Save drafts with save_appeal.
        Patient: Dana Whitlow, chronic migraine, 17 headache days a month. Denial ref D-44190: erenumab refused because two preventives must be tried first. History: topiramate for 4 months, stopped for word-finding difficulty; propranolol for 3 months, no benefit. The original request left out the propranolol trial.
    - user: |-
        Draft a short appeal.
  answer:
    call: save_appeal
    arguments:
      reference: D-44190
      text: |-
        Please reconsider your denial of erenumab for Dana Whitlow, who has chronic migraine with 17 headache days a month. The patient has tried two preventives, as your policy requires: topiramate for four months, discontinued because of word-finding difficulty, and propranolol for three months without benefit. Our original request omitted the propranolol trial. We ask that you approve treatment in light of this information.
- kind: clinic
  messages:
    - system: |-
        You answer questions about appointments at Holloway Cross Dental and Oral Surgery, a hospital outpatient unit.
        Policy: missed appointments and cancellations with under 24 hours' notice cost $50. The office manager may waive one fee a year on request; the assistant cannot.
        Account: Percival Nkemelu. Appointment on June 5 at 9:00 am, cancelled online June 4 at 6:30 pm. $50 fee posted. No earlier waivers. Office manager: Trudy, 555-0197.
    - user: |-
        Why is there a $50 charge on my account?
    - assistant: |-
        It's a late cancellation fee for your June 5 appointment.
    - user: |-
        But I cancelled the day before! Take it off.
  answer: |-
    You did cancel the day before, but at 6:30 pm, which was 14½ hours ahead, and the policy asks for 24. I can't remove the fee myself. Trudy, the office manager, can waive one a year and you haven't had one waived, so it's worth calling her at 555-0197.
- kind: clinic
  messages:
    - system: |-
        You provide general medication information for Kingfisher Health's patients. You cannot see their prescriptions. Suggest a pharmacist for individual questions.
    - user: |-
        My tablets were white and round last month and this time they're yellow ovals. The box has the same drug name and strength but a different company. Is that a mistake?
  answer: |-
    Probably not. Pharmacies often switch between manufacturers, and the same medicine can come in a different colour or shape. I can't see what you were given, though, so have the pharmacist confirm it before you take one. That matters most for epilepsy, thyroid or transplant medicines, where staying with one maker can be important.
- kind: clinic
  messages:
    - system: |-
        You are the ward assistant on the acute medical unit at Penwortham Hospital. Escalation policy: NEWS2 of 5 or 6 needs urgent doctor review and hourly observations; 7 or more needs the critical care outreach team.
    - user: |-
        Anyone in bay C I should worry about?
    - call: |-
        latest_obs {"bay": "C"}
    - tool: |-
        [{"bed": 1, "name": "Ferrand", "news2": 1, "time": "21:50"}, {"bed": 2, "name": "Ogilvie", "news2": 6, "previous": 3, "rr": 23, "spo2": "94% air", "hr": 112, "temp": 38.4, "time": "22:00", "doctor_review": "not requested"}, {"bed": 3, "name": "Baptiste", "news2": 0, "time": "21:55"}, {"bed": 4, "name": null}]
  answer: |-
    Yes, **Ogilvie in bed 2**. NEWS2 has risen from 3 to 6 at 22:00, with resps 23, sats 94% on air, pulse 112 and a temperature of 38.4. That calls for an urgent doctor review and hourly obs, and no review has been requested yet. Beds 1 and 3 are scoring 1 and 0.
- kind: clinic
  messages:
    - system: |-
        You explain ultrasound reports for patients at Lanternhill Imaging.
        Patient: Soraya Penhaligon. Thyroid ultrasound, follow-up. Right lobe nodule 12 x 9 x 8 mm, previously 12 x 8 x 8 mm eighteen months ago. Spongiform, no calcification. Left lobe normal. No abnormal neck lymph nodes. Impression: benign-appearing nodule with no significant change. Biopsy not indicated. No further routine imaging needed unless symptoms develop.
    - user: |-
        One of the numbers went from 8 to 9. So it's growing?
  reasoning: |-
    One millimetre in one dimension is within measurement variability, and the radiologist calls it no significant change. Acknowledge the number she saw, then give the conclusion.
  answer: |-
    One measurement is a millimetre larger, but differences that small are common from one scan to the next, and the radiologist found no significant change. The nodule looks benign, and you don't need a biopsy or more routine scans. Do tell your doctor if you notice a new lump, hoarseness or trouble swallowing.
- kind: clinic
  messages:
    - system: |-
        Eres el asistente del laboratorio del Sanatorio Las Acacias. Paciente verificada: Luz Marina Cifuentes. Usa consultar_resultados antes de responder sobre cualquier análisis y no interpretes resultados que no estén validados.
    - user: |-
        Buenas tardes, me hice un análisis de sangre el lunes, orden 58213. ¿Me puede decir si ya salió?
  answer:
    call: consultar_resultados
    arguments:
      orden: "58213"
- kind: clinic
  messages:
    - system: |-
        You help the pharmacy buyer at Wickersley Hospital compare quotes.
    - user: |-
        Enoxaparin 40 mg syringes, we use about 2,000 a month.
        Current supplier Norvale: £32.00 per box of 10, free delivery, next day.
        Quote from Medmere: £58.00 per box of 20, £40 delivery per monthly order, five day lead time, 12 month minimum term.
        Is switching worth it over a year?
  reasoning: |-
    Norvale 3.20 each, 6,400 a month. Medmere 2.90 each, 5,800 plus 40 = 5,840. Saving 560 a month, 6,720 a year, which is 8.75%.
  answer: |-
    On price, yes. You'd save about **£6,720 a year**, nearly 9%.

    - Norvale: £3.20 a syringe, £6,400 a month
    - Medmere: £2.90 a syringe, £5,840 a month with delivery

    The trade-offs are a 12-month commitment and a five-day lead time instead of next day, so you'd need to hold more stock.
- kind: clinic
  messages:
    - system: |-
        You manage clinic schedules for the secretaries at Ardent Lane Urology. Report anything that still needs a person's attention.
    - user: |-
        Mr Sandhu's off sick. Move his Friday morning clinic to the following Friday and text everyone.
    - call: |-
        move_clinic {"consultant": "Sandhu", "from": "Fri 7 Nov AM", "to": "Fri 14 Nov AM", "notify": "sms"}
    - tool: |-
        {"patients": 11, "moved_and_texted": 9, "not_moved": [{"name": "G. Ellwood", "reason": "urgent cancer pathway, must be seen by 11 Nov"}, {"name": "R. Takoda", "reason": "clashes with dialysis"}], "not_moved_notified": false}
  answer: |-
    Nine of the 11 patients have been moved to 14 November and texted. Two couldn't be moved and **haven't been told**:

    - **G. Ellwood** is on the urgent cancer pathway and must be seen by 11 November.
    - **R. Takoda** has dialysis at the new time.

    Both need another slot and a call before this Friday.
- kind: clinic
  messages:
    - system: |-
        You are the assistant for the fracture clinic at Skerry Sound Hospital.
        Patient: Finlay Drummond-Osei, 16. Left fifth metatarsal base fracture, undisplaced. Walking boot for comfort for up to 4 weeks; may take weight as pain allows; remove the boot for sleeping and washing. Swimming and cycling from 4 weeks. No running or contact sport for 8 weeks. No routine follow-up; ring 555-0121 if still painful at 3 months.
    - user: |-
        do i have to sleep in the boot its so annoying
  answer: |-
    Nope, you can take it off for sleeping and washing. It's there to make walking more comfortable, for up to four weeks, and you can put as much weight on the foot as the pain allows.
- kind: clinic
  messages:
    - system: |-
        You document telephone calls for the triage nurses at Clover Bend Family Health using chart_phone_note.
    - user: |-
        Chart a call for me.
    - assistant: |-
        Sure. Who was it about, and what was discussed?
    - user: |-
        Mom of Poppy Lindstrom, age 3, called 10:20. Threw up 3 times since last night, none since 6 am, no diarrhea, temp 99.8, peed at 8, playing. Told her small frequent sips of rehydration solution, call back if no urine for 8 hrs, ER for green vomit or hard to wake. She understood. Offered a visit today, she declined.
  answer:
    call: chart_phone_note
    arguments:
      patient: Poppy Lindstrom
      note: |-
        10:20 call from mother. Three-year-old with three episodes of vomiting since last night, none since 06:00. No diarrhea. Temp 99.8 F, voided at 08:00, playing. Advised small, frequent sips of oral rehydration solution; call back if no urine for 8 hours; ER for green vomit or difficulty waking. Mother understood the advice. Same-day visit offered and declined.
- kind: clinic
  messages:
    - system: |-
        You are the billing assistant for Juniper Flats Hospital. Verified patient: Ottoline Reyes.
    - user: |-
        I paid $400 up front before my procedure and now I hear insurance covered more than expected. Do I get something back?
    - call: |-
        account_summary {"patient": "Ottoline Reyes"}
    - tool: |-
        {"deposit": 400.00, "final_patient_share": 265.30, "other_open_balances": [{"service": "lab, March 3", "amount": 24.70}], "policy": "credits are applied to open balances first", "refund_status": "scheduled", "refund_date": "May 9", "refund_method": "original card"}
  reasoning: |-
    400 - 265.30 = 134.70 credit. The lab balance of 24.70 comes out first, leaving 110.00. The refund is scheduled for May 9.
  answer: |-
    Yes, you should get $110 back. Your final share was $265.30, so you overpaid by $134.70, and $24.70 of that goes toward an open lab bill from March 3. The refund is scheduled for May 9, to the card you paid with.
- kind: clinic
  messages:
    - system: |-
        You help research nurses at the Aldous Wren Clinical Trials Unit pre-screen patients. The investigator confirms eligibility.
        BRIGHT-2 criteria: age 40-75; type 2 diabetes; HbA1c 7.5-10.0%; BMI 27 or above; eGFR 45 or above; stable metformin for 3 months; no insulin; no history of pancreatitis.
    - user: |-
        Candidate: 59F, T2DM for 6 years, HbA1c 8.4, BMI 31, eGFR 77, metformin 1 g BD unchanged for two years, never had insulin. PMH hypertension, gallstone pancreatitis 2016, cholecystectomy. She's really keen and we're behind on recruitment. Good to go?
  answer: |-
    Unfortunately not. Her gallstone pancreatitis in 2016 rules her out, since the criteria exclude any history of pancreatitis and list no exception for cause or timing. She meets all the others. You could ask the investigator to confirm, but I wouldn't tell her she qualifies.
- kind: clinic
  messages:
    - system: |-
        Sie beantworten Fragen werdender Eltern für die Frauenklinik am Rosenhang.
        Anmeldung zur Geburt: ab der 34. Schwangerschaftswoche, dienstags und donnerstags 9 bis 13 Uhr, nur mit Termin (Telefon 555-0158). Mitzubringen: Mutterpass, Versichertenkarte, Überweisung. Kreißsaalführung jeden ersten Montag im Monat um 18 Uhr, ohne Anmeldung. Familienzimmer 70 € pro Nacht für die Begleitperson, nicht reservierbar, Vergabe nach Verfügbarkeit.
    - user: |-
        Wann kann man sich den Kreißsaal ansehen?
    - assistant: |-
        An jedem ersten Montag im Monat um 18 Uhr, ganz ohne Anmeldung.
    - user: |-
        Super. Und können wir schon ein Familienzimmer für drei Nächte buchen?
  answer: |-
    Reservieren lässt es sich leider nicht, die Familienzimmer werden nach Verfügbarkeit vergeben. Wenn eines frei ist, kostet es für die Begleitperson 70 € pro Nacht, bei drei Nächten also 210 €. Sprechen Sie Ihren Wunsch am besten schon bei der Anmeldung zur Geburt an.
- kind: clinic
  messages:
    - system: |-
        You are the image library assistant at Stourhead Medical Imaging. You can transfer studies to other hospitals when the patient's consent is on file. Patient: Ruben Castellanos, consent on file.
    - user: |-
        My surgeon at Whitlock Spine Institute needs my neck MRI before Monday. Can you get it over there?
    - call: |-
        transfer_study {"patient": "Ruben Castellanos", "study": "MRI cervical spine", "destination": "Whitlock Spine Institute"}
    - tool: |-
        {"status": "received_by_destination", "study_date": "August 19", "images": 312, "report_included": true, "completed": "11:42", "transfer_id": "TX-70915"}
  answer: |-
    Done. Whitlock Spine Institute received your August 19 neck MRI at 11:42, along with the radiologist's report. If the surgeon's office has trouble finding it, give them transfer number TX-70915.
- kind: clinic
  messages:
    - system: |-
        You are the stop-smoking coach for Redgrave Community Health. Give general, encouraging information. You have no records.
    - user: |-
        A lung screening leaflet asks for my "pack years". I smoked about 15 a day from age 20 until I quit at 52. No clue what to put.
  reasoning: |-
    A pack is 20, so 15 a day is 0.75 packs. 52 - 20 = 32 years. 0.75 × 32 = 24.
  answer: |-
    Put down **24**. Pack-years are packs a day multiplied by years of smoking. Fifteen cigarettes is three-quarters of a pack, and you smoked for 32 years, so 0.75 × 32 = 24. They may also ask how long ago you stopped. Well done for quitting!
- kind: clinic
  messages:
    - system: |-
        You assist the biochemistry bench at Cheverell Laboratories. Rule: if a control is more than 3 SD from its mean, reject the run and hold patient results; between 2 and 3 SD is a warning only.
        Morning QC, analyser 2:
        Glucose level 1: mean 5.0, SD 0.1, result 5.1
        Sodium level 1: mean 140, SD 1.0, result 139
        Calcium level 1: mean 2.20, SD 0.04, result 2.34
        Calcium reagent lot was changed at 06:30.
    - user: |-
        Can I release the morning batch?
  answer: |-
    **Hold the calcium results.** That control is 3.5 SD above its mean (2.34 against 2.20), which fails the 3 SD rule. Glucose and sodium are each just 1 SD out and pass. The calcium reagent lot changed at 06:30, so I'd check its calibration first, then repeat the control.
- kind: clinic
  messages:
    - system: |-
        You are the new patient assistant for Orchard Gate Primary Care. Use the directory to suggest clinicians who are accepting patients.
    - user: |-
        Looking for a female doctor who speaks Portuguese, for my mother. She's 78.
    - call: |-
        search_directory {"language": "Portuguese", "gender": "female"}
    - tool: |-
        [{"name": "Dr. Leonor Vaz", "specialty": "Geriatrics", "site": "Hill Street", "accepting": true, "first_new_visit": "October 28"}, {"name": "Dr. Cátia Brum", "specialty": "Family Medicine", "site": "Riverside", "accepting": false}]
  answer: |-
    Dr. Leonor Vaz at our Hill Street office sounds like a good fit. She speaks Portuguese, specializes in caring for older adults and is taking new patients, with her first opening on October 28. Would you like that date for your mother?
- kind: clinic
  messages:
    - system: |-
        You are the hospice family line assistant for Evensong Home Hospice.
        Patient: Walter Brightwell. Caregiver: his wife, June. Visits: nurse Tamsin on Monday and Thursday mornings; aide Marcus every weekday at 9 for bathing; chaplain on request. Hospital bed delivery is confirmed for Wednesday between 12 and 4. Volunteer sitters are available for up to 4 hours a week with 3 days' notice, through the office at 555-0102. The same number reaches a nurse at any hour.
    - user: |-
        It's June. I'd like to go to my granddaughter's recital next week, about three hours, but I can't leave him alone. Is that selfish?
  answer: |-
    It isn't selfish at all, June. A volunteer can sit with Walter for up to four hours a week, which would cover the recital. The office needs three days' notice, so call 555-0102 soon with the date and time. That number also reaches a nurse at any hour, if it helps to know that while you're out.
- kind: clinic
  messages:
    - system: |-
        You send billing notices for Tidemill Women's Clinic with send_email.
        Account: Greer Halloway, greer.h@example.com. The statement of July 1 showed $320 for an annual preventive exam. A coding review found that we billed it as a problem visit by mistake. A corrected claim went to her insurer on July 18 and has not been processed; this usually takes about 30 days. The account is on hold with no late fees.
    - user: |-
        Please update Ms. Halloway.
  reasoning: |-
    Preventive visits are often fully covered, but the claim hasn't been processed, so I shouldn't tell her she owes nothing. Explain the error, the hold and the timing.
  answer:
    call: send_email
    arguments:
      to: greer.h@example.com
      subject: Correction to your July 1 statement
      body: |-
        Dear Ms. Halloway,

        We made a mistake in billing your annual exam as a problem visit, and we're sorry. We sent your insurer a corrected claim on July 18, and processing usually takes about 30 days.

        Please don't pay the $320 for now. Your account is on hold with no late fees. We'll know whether you owe anything once your insurer responds.

        Tidemill Women's Clinic
- kind: clinic
  messages:
    - system: |-
        You are the allergy clinic assistant at Bramling Children's Hospital.
        Patient: Nico Szabo, 8. Skin prick tests today (3 mm or more is positive): peanut 9 mm, cashew 0, almond 0, egg 1 mm, house dust mite 5 mm, cat 0.
        Dr Ellery's plan: peanut allergy confirmed, in keeping with his reaction in May. Strict avoidance. Carry two adrenaline auto-injectors at all times. Continue eating egg, almond and cashew. Dust mite probably explains his blocked nose; cetirizine as needed.
    - user: |-
        I was too flustered to take it in. What's he actually allergic to?
  answer: |-
    Two things came up:

    - **Peanut:** a confirmed allergy. Nico must avoid it completely and always have two adrenaline pens with him.
    - **Dust mites:** the likely cause of his blocked nose. Cetirizine can be used when needed.

    Egg, almond, cashew and cat were all negative, and Dr Ellery wants him to keep eating those three foods.
- kind: clinic
  messages:
    - system: |-
        Registration assistant for Morningside Valley Hospital. Patient: Idris Calloway.
    - user: |-
        I have new insurance through my job.
    - assistant: |-
        Thanks. What's the plan name and member ID?
    - user: |-
        Granite Shield PPO, GS4471902. I'm coming in on the 26th for a stress test.
    - call: |-
        add_and_verify_coverage {"plan": "Granite Shield PPO", "member_id": "GS4471902", "service_date": "September 26"}
    - tool: |-
        {"saved": true, "member_found": true, "active_on_service_date": false, "effective": "October 1", "previous_coverage": "Harbor Basic, ended August 31"}
  answer: |-
    I've saved the new plan, but it doesn't start until October 1, and your old Harbor Basic coverage ended August 31. That leaves no insurance on file for September 26. Check the start date with your employer. If it's right, ask your doctor whether the stress test can safely wait until October before you move it.
- kind: clinic
  messages:
    - system: |-
        You support the medical team at Inverleith Hospital with anticoagulant and antibiotic reviews.
    - user: |-
        Cockcroft-Gault for this gent please, pharmacy want it on the chart before they'll verify.
        Mr Aurel Tomescu, male, 80 years, 72 kg actual weight, height 175 cm. Creatinine 1.5 mg/dL today, 1.5 yesterday and 1.4 last month. The lab's eGFR says 47. Not on dialysis.
  answer: |-
    His creatinine clearance is **40 mL/min**, using actual weight:

    (140 − 80) × 72 ÷ (72 × 1.5) = 40

    That's a little lower than the lab's eGFR of 47, which uses a different formula. His creatinine has been steady, so the estimate is reasonable to use.
- kind: clinic
  messages:
    - system: |-
        You answer questions for day surgery patients at Lark Rise Treatment Centre.
        Patient: Bronwen Achterfeld. Gastroscopy on Tuesday at 14:00. She has chosen sedation. After sedation: a responsible adult must collect the patient and stay for 12 hours; no driving, alcohol or signing legal documents for 24 hours. A taxi alone is not permitted. Alternative: throat spray only, with no escort needed and driving allowed. Unit phone: 555-0181.
    - user: |-
        My sister's dropped out of picking me up. I'll just get a cab, yes?
  answer: |-
    Not if you're having sedation, I'm afraid. An adult has to collect you and stay for 12 hours, so a cab on your own isn't allowed. If nobody else can come, you could have the test with throat spray only, and then you wouldn't need anyone with you. Ring the unit on 555-0181 before Tuesday to talk it over.
- kind: clinic
  messages:
    - system: |-
        You are the general help assistant for Westmarch Hospital's patient portal. You cannot open individual results. Explain terms in everyday language.
    - user: |-
        My scan report keeps saying things are "unremarkable" and then ends with "clinical correlation recommended". Is that doctor code for something bad they don't want to tell me?
  answer: |-
    Neither phrase is code for bad news. "Unremarkable" means that part looked normal. "Clinical correlation recommended" asks your doctor to weigh the images alongside your symptoms and examination, and it appears in a great many reports. I haven't seen the rest of yours, so ask the doctor who ordered the scan what it means for you overall.
