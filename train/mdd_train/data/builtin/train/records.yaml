# Model-written. Every case is fictional.
- id: study-vaccine-reactions
  messages:
    - user: "Pull the reaction counts for the shingles booster study and sum them up."
    - call: 'query_results {"study": "ZB-14", "table": "reactions"}'
    - tool: |-
        reaction,high dose (n=300),low dose (n=300)
        sore arm,231,174
        tiredness,96,71
        fever above 38 C,42,12
        swollen glands,9,15
        anaphylaxis,1,0

        Reactions were logged by participants for seven days after a single injection in the upper arm. Every fever settled within 48 hours. The one case of anaphylaxis was treated with adrenaline at the clinic, and the participant went home that evening. Nobody withdrew from the study because of a reaction.
  replies:
    - "A sore arm was the leading complaint at both doses. Fever was [[more|less]] frequent at the high dose, and all of the fevers cleared within two days. One high-dose participant had anaphylaxis, and reactions were tracked for [[a week|a month]]."
    - "[[Most|A minority of]] people in the low-dose group got a sore arm."
    - "Reactions [[did not cause|caused]] dropouts from the study."
- id: study-eczema-stopped-early
  messages:
    - user: |-
        The monitoring board halted the eczema trial on 6 May, four months ahead of schedule, because of liver injury. Raised liver enzymes had appeared in 13 of 95 patients on tavocitinib and 1 of 97 on the comparator cream. Two tavocitinib patients became jaundiced; both recovered fully after stopping. The drug did work: skin cleared in 58% of its recipients compared with 31% on cream. The sponsor, Norvale, has abandoned development and will not apply for a licence.

        What happened here?
  replies:
    - "The trial was stopped early over damage to the [[liver|kidneys]]. Tavocitinib cleared the skin [[more|less]] often than the cream did, but two people on it turned jaundiced. Norvale has now dropped the drug altogether."
    - "Both jaundiced patients [[got better|failed to recover]] once treatment ended."
    - "It was [[the monitoring board|the sponsor]] that called a halt."
- id: lab-kidney-json
  messages:
    - system: "You have read access to the laboratory system."
    - user: "How are Mr Dunmore's kidney bloods?"
    - call: 'lab_results {"patient": "Dunmore", "panel": "renal"}'
    - tool: |-
        {"collected": "Tuesday 06:30",
         "creatinine": {"value": 96, "unit": "umol/L", "range": "60-110", "on_sunday": 188},
         "potassium": {"value": 4.2, "unit": "mmol/L", "range": "3.5-5.2", "on_sunday": 5.9},
         "sodium": {"value": 139, "unit": "mmol/L", "range": "135-145", "on_sunday": 137},
         "urea": {"value": 6.0, "unit": "mmol/L", "range": "2.5-7.8", "on_sunday": 15.4},
         "sample_quality": "good, not haemolysed",
         "comment": "Acute kidney injury has resolved after fluids. No repeat needed before discharge. Authorised by Dr Feld."}
  replies:
    - "His kidney function has [[improved|worsened]] since Sunday. Creatinine is now [[96|146]] and potassium is 4.2. The lab considers the injury resolved and sees no need for another test before he leaves."
    - "[[All|Only two]] of the four latest values are within range."
    - "The latest sample was drawn on [[Tuesday morning|Monday evening]]."
- id: study-smoking-app
  messages:
    - system: "Be concise."
    - user: "What did the quit-smoking trial find?"
    - call: 'get_results {"trial": "QUITLINE-3"}'
    - tool: |-
        Primary outcome: not smoking at six months, confirmed by breath test
        App group: 400 enrolled, 48 quit (12%)
        Counselling group: 400 enrolled, 92 quit (23%)
        Lost to follow-up: app 110, counselling 45
        Cost per participant: app $15, counselling $240
        Nicotine patches: supplied free to everyone in both groups
        Serious adverse events: none
        Setting: twelve community pharmacies, all in rural towns
        Conclusion: the app was inferior to face-to-face counselling and should not replace it
  replies:
    - "Counselling got nearly [[twice|five times]] as many people to quit as the app. The app was far [[cheaper|dearer]] per person, and more of its users dropped out of contact. The authors advise against using it as a replacement."
    - "Participants [[did not have to|had to]] pay for their nicotine patches."
    - "[[All|None]] of the pharmacies involved were in rural areas."
- id: lab-lipids-annual
  messages:
    - user: |-
        Annual check, Gordon Achebe, age 57, fasting sample
        Total cholesterol: 262 mg/dL (goal under 200)
        LDL: 181 mg/dL (goal under 100)
        HDL: 52 mg/dL (goal over 40)
        Triglycerides: 145 mg/dL (goal under 150)
        HbA1c: 5.2% (normal under 5.7)
        Liver enzymes: normal
        Last year's LDL: 158 mg/dL
        Clinician's note: not diabetic. Has never taken a statin. Start atorvastatin 20 mg nightly and recheck in three months. Stopped smoking five years ago and has not relapsed.

        Short version please.
  replies:
    - "Gordon's LDL cholesterol is well above goal and higher than last year. His blood sugar shows that he [[does not have|has]] diabetes. He is starting [[20 mg|80 mg]] of atorvastatin at night, with repeat bloods in three months."
    - "His triglycerides [[meet|do not meet]] the target."
    - "This will be his [[first|second]] time on a statin."
- id: radiology-chest-ct
  messages:
    - user: |-
        CT CHEST WITH CONTRAST. Comparison: scan of 12 months ago.
        Findings: The solid nodule in the right upper lobe now measures 14 mm, previously 8 mm. No new nodules. The left lung is clear. No enlarged lymph nodes. No pleural effusion. Mild emphysema is unchanged. Heart size is normal. The ribs and spine show no destructive lesion.
        Impression: Enlarging nodule, suspicious for malignancy. PET-CT is recommended within two weeks. Result phoned to Dr Havel by the reporting radiologist, Dr Mistry.

        What does this say?
  replies:
    - "A nodule at the top of the right lung has [[grown|shrunk]] over the past year. The lymph nodes [[are not|are]] enlarged. The radiologist is concerned about cancer and wants a PET scan within two weeks."
    - "The nodule is currently [[14 mm|4 cm]] across."
    - "[[Dr Mistry rang Dr Havel|Dr Havel rang Dr Mistry]] with the result."
- id: study-heart-device-criteria
  messages:
    - user: |-
        Eligibility for the home monitoring trial

        Required:
        - heart failure with ejection fraction of 35% or less
        - at least one hospital stay in the past 12 months
        - a working telephone at home

        Not eligible:
        - on dialysis
        - waiting for a heart transplant
        - stroke within the last three months

        There is no upper age limit. Pacemakers and implanted defibrillators are allowed. Participants are randomised to daily weight monitoring or usual care.

        Summarise the criteria.
  replies:
    - "Candidates need an ejection fraction no higher than [[35%|50%]] and a hospital stay within the past year. They also need a phone at home. People on dialysis or awaiting a transplant are [[turned away|accepted]]."
    - "Someone with a pacemaker [[is|is not]] allowed to enrol."
    - "Being 90 years old [[would not|would]] disqualify a patient."
- id: earnings-software-segments
  messages:
    - system: "You are an equity research assistant."
    - user: "Summarise Nimbrel's latest results."
    - call: 'earnings_digest {"company": "Nimbrel", "quarter": "Q4"}'
    - tool: |-
        segment,revenue this year ($m),revenue last year ($m)
        Cloud,240,180
        Licences,95,120
        Consulting,45,40
        Total,380,340

        Analysts had expected total revenue of $365 million. Operating margin widened from 14% to 19%. Management raised its forecast for next year and announced a $100 million share buyback starting in March. Asked about job cuts, the chief executive said none are planned. The company has no debt and ended the year with $610 million in cash.
  replies:
    - "Nimbrel's revenue of $380 million came in [[above|below]] what analysts expected. Cloud grew by a third, and the only segment to shrink was [[licences|consulting]]. Management lifted its outlook and unveiled a buyback."
    - "The company [[is not|is]] planning layoffs."
    - "The buyback is worth $100 [[million|billion]]."
- id: lab-anaemia-panel
  messages:
    - user: |-
        | Test | Result | Reference |
        |---|---|---|
        | Haemoglobin | 98 g/L | 120-155 |
        | MCV | 72 fL | 80-100 |
        | Ferritin | 6 ug/L | 15-200 |
        | Vitamin B12 | 410 ng/L | 200-900 |
        | White cells | 6.1 | 4-11 |
        | Platelets | 290 | 150-400 |

        Collected 9 February. Previous haemoglobin, in November, was 116 g/L. Coeliac screen negative.

        Can you explain my results?
  replies:
    - "You are anaemic, and the pattern points to a shortage of [[iron|vitamin B12]]. Your white cells and platelets are fine. Since November your haemoglobin has [[fallen|risen]], and it now stands at 98."
    - "Your red cells are [[smaller|larger]] than normal."
    - "The coeliac test came back [[negative|positive]]."
- id: insurance-travel-claim
  messages:
    - user: "Has my travel claim been settled?"
    - call: 'claim_lookup {"claim": "TR-55810"}'
    - tool: |-
        | Item | Claimed | Paid | Note |
        |---|---|---|---|
        | Clinic visit in Lisbon | 340 | 340 | paid in full |
        | Missed flight | 260 | 0 | oversleeping is not an insured cause |
        | Stolen camera | 900 | 500 | valuables limit reached |

        Amounts in euros. No excess applies. Payment of 840 was sent by bank transfer on 7 September. The claim is now closed.
  replies:
    - "Yes, the insurer sent you 840 euros [[by bank transfer|by cheque]] in September. Your clinic bill was met in full. You got [[nothing|a full refund]] for the missed flight, and the camera payout was capped at 500."
    - "You received [[less|more]] for the clinic visit than for the camera."
    - "Your claim is now [[closed|open]]."
- id: loan-mortgage-offers
  messages:
    - system: "You help people compare financial products."
    - user: |-
        | | Harbour Bank | Tern Mutual |
        |---|---|---|
        | Initial rate | 4.4% | 4.9% |
        | Fixed for | 2 years | 5 years |
        | Arrangement fee | 1,499 | none |
        | Minimum deposit | 20% | 10% |
        | Overpayments | not allowed | up to 10% a year |
        | Valuation | free | free |

        Both offers expire on 31 May.

        Compare these two mortgages.
  replies:
    - "Harbour has the [[lower|higher]] starting rate. Tern fixes for longer and charges no arrangement fee. Valuation is free with either lender, and you have until the end of [[May|July]] to decide."
    - "A buyer with a 15% deposit would qualify only with [[Tern|Harbour]]."
    - "Harbour [[does not let|lets]] you make overpayments."
- id: bank-savings-summary
  messages:
    - user: |-
        Annual summary, joint saver, holders Ben and Marta Quill
        Balance on 1 January: 8,000 pounds
        Paid in by Marta: 3,600 pounds
        Paid in by Ben: 1,200 pounds
        Withdrawals: one, of 2,500 pounds, made by Ben on 9 August
        Interest earned: 310 pounds, paid without tax deducted
        Balance on 31 December: 10,610 pounds
        Rate: 3.6% until 30 September, then 2.9%
        Charges: none
        Up to three withdrawals a year are free. Either holder may withdraw without the other's signature.

        Recap the year for us.
  replies:
    - "Your savings rose from 8,000 to 10,610 pounds. [[Marta paid in three times as much as Ben|Ben paid in three times as much as Marta]]. The only withdrawal came in [[August|February]]. You earned 310 pounds in interest."
    - "The interest rate went [[down|up]] in the autumn."
    - "You [[do not need|need]] both signatures to take money out."
- id: study-pregnancy-iron-criteria
  messages:
    - user: |-
        To join the iron study, women must be 18 or older, between 14 and 26 weeks pregnant with one baby, and have a haemoglobin below 105 g/L. We cannot accept anyone expecting twins, anyone with sickle cell disease or thalassaemia, or anyone who has had a transfusion during this pregnancy. Vegetarians are welcome, as are women who have had a caesarean before. English is not required, because interpreters are available at every visit. Recruitment closes on 30 September.

        Put this briefly for the midwives.
  replies:
    - "The study is for anaemic adults who are 14 to 26 weeks into a pregnancy. Women carrying twins are [[excluded|included]]. Those with an earlier caesarean [[can|cannot]] enrol. Interpreters are on hand for anyone who needs one."
    - "The last chance to sign up is at the end of [[September|November]]."
    - "Haemoglobin has to be [[under|over]] 105 g/L to qualify."
- id: study-knee-entry-criteria
  messages:
    - system: "You help a research coordinator screen volunteers."
    - user: |-
        Inclusion: age 45 to 75; knee osteoarthritis confirmed on X-ray; pain for at least six months; able to walk 50 metres, with or without a stick.
        Exclusion: previous replacement of either knee; steroid injection in the last 90 days; rheumatoid arthritis; pregnancy; body mass index above 40.
        Notes: diabetes and treated high blood pressure are permitted. Paracetamol may be continued throughout. Opioids must be stopped two weeks before the first visit. Written consent is taken by the study nurse.

        Who can take part?
  replies:
    - "The study wants adults aged 45 to 75 with arthritis of the knee shown on X-ray. Their pain must have lasted [[half a year|two years]] or longer. Having diabetes [[does not rule|rules]] a volunteer out. A past knee replacement does."
    - "An 80-year-old with a painful arthritic knee [[is not|is]] eligible."
    - "Volunteers have to come off [[opioids|paracetamol]] before their first visit."
- id: loan-application-decision
  messages:
    - user: "Any news on my business loan?"
    - call: 'application_status {"reference": "BL-90312"}'
    - tool: |-
        Status: approved in part
        Requested: $80,000
        Offered: $50,000
        Reason for reduction: fewer than three years of trading history
        Rate: 11.5% a year
        Term: four years
        Personal guarantee: required from the director
        Charge over home: not required
        Documents received: tax returns, bank statements
        Documents missing: signed shop lease
        Funds released: no, pending the missing document
        Offer valid until: 15 December
        Underwriter: Colin Abara
        Your contact at the branch: Mei Tanaka
  replies:
    - "The bank has offered [[$50,000|$70,000]], which is less than you asked for. Your short trading history is the reason. Before any money is released, it still needs your [[signed lease|tax returns]]."
    - "The director [[will|will not]] have to give a personal guarantee."
    - "The application was underwritten by [[Colin Abara|Mei Tanaka]]."
- id: chart-warfarin-ward
  messages:
    - system: "You help ward nurses."
    - user: |-
        Patient: Edith Marlow, 82, bed 6
        Allergies: penicillin (hives)
        Warfarin 3 mg by mouth at 18:00 daily
        Furosemide 40 mg by mouth at 08:00 daily
        Paracetamol 1 g up to four times a day when needed
        Ibuprofen: STOPPED on admission, do not restart
        Today: furosemide given by Nurse Patel at 08:10. Warfarin withheld on Dr Lin's instruction because INR is 4.8 (target 2 to 3). Repeat INR tomorrow morning. No bleeding or bruising seen.

        Write a handover.
  replies:
    - "Mrs Marlow had her [[40 mg|80 mg]] of furosemide this morning. Her warfarin is on hold because the INR is too [[high|low]]. She shows no sign of bleeding, and the test will be repeated tomorrow."
    - "She [[has an|has no]] allergy to penicillin."
    - "[[Dr Lin|Nurse Patel]] made the decision to hold the warfarin."
- id: radiology-abdominal-ultrasound
  messages:
    - user: |-
        Ultrasound of the abdomen, performed after a six-hour fast. The gallbladder holds three stones, the largest 11 mm. Its wall is thin and there is no sign of inflammation. The bile duct is normal at 4 mm. The liver is bright, in keeping with moderate fatty change, without any focal mass. The right kidney is 10.2 cm long and the left 11.4 cm, with a harmless simple cyst on the left. The pancreas could not be seen because of bowel gas. The spleen is normal.

        Translate into normal words.
  replies:
    - "You have [[three|seven]] gallstones, but the gallbladder is not inflamed. Your liver contains extra fat and has [[no|a]] mass in it. There is also a harmless cyst on the left kidney."
    - "Gas hid the [[pancreas|spleen]] from view."
    - "Your left kidney is a little [[longer|shorter]] than your right."
- id: discharge-stroke-rehab
  messages:
    - system: "You help social workers read hospital paperwork."
    - user: |-
        Diagnosis: ischaemic stroke with weakness of the left arm and leg
        Length of stay: 19 days
        Speech: unaffected
        Swallow: impaired, thickened drinks only
        Mobility: walks ten metres with a frame; cannot manage stairs
        Complications: chest infection in week two, treated and cleared
        Destination: Elm Court rehabilitation unit, as his flat is on the third floor with no lift
        Next of kin: son, Daniel, who holds the keys
        Follow-up: stroke clinic, 8 October

        What is Mr Orr's situation?
  replies:
    - "Mr Orr's stroke left him weak on the [[left|right]] side. He speaks normally but needs thickened drinks. He is going to [[a rehabilitation unit|his own flat]] next, and will be seen in clinic in October."
    - "He [[cannot|can]] get up and down stairs at present."
    - "He [[had a|had no]] chest infection while in hospital."
