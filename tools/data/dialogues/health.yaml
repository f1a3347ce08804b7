# Fictional support dialogues, model-written and model-labelled.
- id: health-01
  problem: illness or pain
  situation: "I had a breast biopsy on Monday and the results won't be back until next week. I haven't told anyone."
  writer: plain
  arc: improves
  turns:
    - seeker: "I had a biopsy on Monday for a lump in my breast. I get the results next Wednesday and I don't know how I'm going to make it that long."
      supporter: "Nine days is a long time to wait for an answer that big. How have you been since Monday?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "I go to work and act normal. Then I get home and check the patient portal over and over. It's still sore where they did it so I can't even forget for a minute."
      supporter: "You hold it together all day, and then you're home with the fear and an ache that keeps reminding you. You must be worn out."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "I am. The technician got really quiet during the ultrasound. Does that mean she saw something bad?"
      supporter: "You can't tell from that. Technicians often go quiet while they measure, and they usually aren't allowed to comment either way. I can't know your result, but most breast biopsies turn out not to be cancer."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "I didn't know they weren't allowed. I've been replaying her face all week."
      supporter: "Try to cut down on the portal checking too. Once a day would be enough."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "I know. I just can't seem to stop. It's so quiet in the house at night."
      supporter: "That's a lot of quiet to fill with this on your mind. Does anyone close to you know?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "No. I almost told my sister but she took care of our mom through chemo and I don't want to put her through it again if it's nothing."
      supporter: "You're protecting her even while you're this scared. I wonder if she'd want the chance to wait with you, the way you might if it were her biopsy."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 5
    - seeker: "I would be so mad if she kept it from me. Okay. How do I even say it?"
      supporter: "You could keep it as simple as, \"I had a biopsy, I don't know anything yet, and I'd like some company.\" If you want her there on Wednesday, ask that too, so she has a way to help."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "She'll want to drive me. I'm still scared but I'm going to call her after supper. Thank you."
      supporter: "You're welcome. I'll be hoping for good news, and I'm glad she'll know."
      strategy: Others
      extes: Others
      rating: 4

- id: health-02
  problem: illness or pain
  situation: "My back has been bad for eight months and I can't work on roofs any more. Nothing I've tried has helped."
  writer: terse
  arc: stalls
  turns:
    - seeker: "backs gone again"
      supporter: "Sorry, that's miserable. Is this the usual pain flaring up, or something different?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "usual. disc. 8 months now"
      supporter: "Have you tried yoga or swimming? Lots of people find gentle exercise works wonders."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "everyone says yoga. dont want tips"
      supporter: "Fair enough, no more tips. After eight months of pain and everyone's bright ideas, you've every right to be sick of both."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "yeah. was a roofer. now im sofa"
      supporter: "What do you miss most about it?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "the lads. being tired for a reason"
      supporter: "So it's taken your mates and a proper day's work, and you're still knackered with nothing to show for it."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "pretty much. pain clinic not til march"
      supporter: "They may well have options you haven't been offered yet. Things could look different by spring."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 3
    - seeker: "heard that about physio. still hurts"
      supporter: "You got your hopes up once already and you're hurting just the same. No wonder you're wary of doing it again."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4

- id: health-03
  problem: illness or pain
  situation: "I've had long covid for two years. I crashed after going to my daughter's school concert and I feel like a useless mother."
  writer: rambling
  arc: relapses
  turns:
    - seeker: "Typing this lying down with the brightness turned right off so excuse any mistakes, I have long covid, two years in June, and on Friday I went to my daughter's school concert which was one hour on a plastic chair, that's all it was, and I have been in bed ever since and it's now Tuesday and I'm so angry I could scream except that would probably cost me another day."
      supporter: "Four days in bed for one hour of watching your own child. Of course you're furious, that's a cruel price."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "And I did everything right, I rested the whole day before, my husband dropped me at the door, I had the earplugs in for the recorders (to be fair so should everyone) and I actually felt all right on the night, I thought maybe I've turned a corner, and then Saturday lunchtime it hit. So then I think did I bring it on by worrying, because why would it wait until the next day?"
      supporter: "That delay is well recognised in long covid. It's called post-exertional malaise, and it often arrives a day or two after the effort, even for people who planned carefully and weren't worried at all."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "The clinic did give me a leaflet about that, I do know it really, I just stop believing it when I'm in it. It's more Evie I feel bad about, she's eight, she brings me drawings and tiptoes out again like I'm a patient on a ward. I used to be the mum who took them all camping, I taught Year 4 full time and still had energy for it, and now I'm a shape under a duvet."
      supporter: "You miss the mum you got to be, and it hurts to see her being so careful around you."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
    - seeker: "It really does, she shouldn't have to be careful at eight. Although she doesn't always tiptoe, to be honest, most nights if I'm up to it she gets in with me and we put an audiobook on very low and she tells me who has fallen out with who, it's very complicated, there's a girl called Maisie at the centre of most of it."
      supporter: "She saves up her whole day and brings it to you, and you know all about Maisie. That's a lot of mothering for a shape under a duvet."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "Oh that's made me cry a bit, in a nice way. She doesn't tell her dad any of it, he just gets told school was fine. And she did look for me on Friday, I saw her going along the rows and when she found me she did this tiny wave down by her side because they'd been told not to. I'm glad I went, actually, I hadn't let myself think that."
      supporter: "You knew what it might cost, and you were there when she looked. You're allowed to be glad of that."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "Sorry, I disappeared, my husband came up with the post and he'd got that face on. It's a letter from school, they want a meeting about my ongoing capability, which I know what that means, I've seen it happen to someone else. Fourteen years I've been there. I was feeling almost human ten minutes ago and now my hands are shaking and I can't take in the second page."
      supporter: "It may just be a routine step. Have you thought about whether tutoring from home could suit you?"
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "I can't wash my own hair this week so no I haven't thought about tutoring. I don't want some other job, I want my class, I've still got all my things in the cupboard there, my mug's there, and as long as they were there I was someone who was off sick and going back. I don't know what I am if they send it all home in a box."
      supporter: "I'm sorry, I rushed past what that letter means. Your things in that cupboard were holding your place, and now you're frightened there won't be one."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "Yes. And they want an answer about dates by Monday and I can't think, the words are sliding about, this is what happens when I get upset, it uses up the same battery as everything else so I'll be worse tomorrow as well now. What am I meant to do with it? I can't sit in a meeting, I can't sit in a kitchen."
      supporter: "Let your husband take the letter for today. He could send it to your union rep if you have one, and ask the school for more time or a way to do it in writing, while you rest."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 4
    - seeker: "He will, he's good, it's just one more thing he has to do for me on top of all the other things. I feel worse than when I started if I'm honest, which isn't your fault, I just wish the post had come tomorrow and I could have had the one afternoon. I need to shut my eyes now, the screen's too much."
      supporter: "I wish you'd had that afternoon too. Go and rest your eyes, no need to reply."
      strategy: Others
      extes: Others
      rating: 4

- id: health-04
  problem: illness or pain
  situation: "My Crohn's is flaring and I'm stuck at home while my friends are on the trip we planned together."
  writer: terse
  arc: worsens
  turns:
    - seeker: "crohns flare. missing the trip w my friends"
      supporter: "Oh no, what rotten timing. What was the trip?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "lisbon. i planned the whole thing"
      supporter: "Lisbon will still be there next year! Your health is what matters most."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 2
    - seeker: "we graduate in june. theres no next year"
      supporter: "Stress can make gut symptoms worse, so try not to get too upset. Have you been careful with your diet?"
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 1
    - seeker: "so its my fault. cool"
      supporter: "No, and I'm sorry I implied it. Crohn's can flare when you've done everything right, and you didn't bring this on."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "they just posted pics. nobody even texted"
      supporter: "They're probably just busy having fun. It's best not to take these things personally."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 1
    - seeker: "yeah having fun without me. crying now. bye"
      supporter: "I'm sorry this chat made a bad day worse. I hope the flare eases soon."
      strategy: Others
      extes: Others
      rating: 3

- id: health-05
  problem: illness or pain
  situation: "I was diagnosed with type 1 diabetes six weeks ago, at 31. I'm overwhelmed and feel like I'm failing at it."
  writer: plain
  arc: improves
  turns:
    - seeker: "Hi. Is it ok to talk about a medical thing here?"
      supporter: "Hi, yes, of course. Go ahead whenever you're ready."
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "I got diagnosed with type 1 diabetes six weeks ago. I'm 31. I thought only kids got it. Everyone says I'm handling it great and I'm really not."
      supporter: "What's the part they don't see?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "It never stops. Every single thing I eat is a math problem. Yesterday I sat in my truck and cried because I couldn't figure out a burrito."
      supporter: "You're exhausted. Even lunch takes work now, and you haven't had one meal off in six weeks."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "Yeah. And I do the exact same thing two days in a row and get totally different numbers. I feel stupid."
      supporter: "I've had type 1 since I was 26, and in my first months I cried over a bowl of rice for the same reason. I still get days that make no sense, and it took me a while to stop reading them as my own stupidity."
      strategy: Self-disclosure
      extes: Normalize Experiences
      rating: 5
    - seeker: "Seriously? That's kind of a relief. Why does it do that?"
      supporter: "Sleep, stress, activity and even a cold can all move blood sugar. Early on, the pancreas often still makes some insulin of its own, unevenly. Your diabetes team will be expecting swings and can help you make sense of them."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "I've been avoiding sending them my numbers. It feels like handing in a test I flunked."
      supporter: "It's important to send them regularly, though. They can't adjust anything without the data."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "I know that. It's just embarrassing. The nurse spent two hours teaching me."
      supporter: "There's no shame in needing more than two hours to take over from an organ. The messy days are the ones she can help with most."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "Ha. I guess when you put it like that. Is it always going to take up my whole brain?"
      supporter: "It still takes some of mine, and some weeks I'm fed up with it. But after about a year I knew my usual meals by heart, and I remember getting to the end of a movie and noticing I hadn't thought about it once."
      strategy: Self-disclosure
      extes: Offer Hope
      rating: 5
    - seeker: "I'd take that. So what should I do this week?"
      supporter: "Send the nurse your numbers as they are, and add a line saying it's been harder than you let on. You could tell her about the burrito, and ask if there's a group for newly diagnosed adults."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4
    - seeker: "I'll send them tonight. Not sure about a group. Thanks, this helped."
      supporter: "The numbers are plenty for one night. Take care of yourself."
      strategy: Others
      extes: Others
      rating: 4

- id: health-06
  problem: illness or pain
  situation: "I am 79 and losing my central vision to macular degeneration. I've had to stop driving and I dread being a nuisance."
  writer: rambling
  arc: improves
  turns:
    - seeker: "Good afternoon, I am speaking this into the tablet my grandson set up and it reads your answers out so I hope I am doing it properly. I am seventy nine and I have macular degeneration, the dry sort, in both eyes now, and last week the specialist told me I am not to drive any more. I know there are people far worse off and I don't want to take up your time but I have been rather down about it."
      supporter: "Good afternoon, you're doing it perfectly, and you're welcome to all the time you like. Where did the car take you that you'll miss most?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "Well nowhere very exciting, we are twenty minutes out of Timaru and there is no bus, so it was the supermarket and the library and choir on a Thursday. I always picked up Noeline and Pat on the way, I have done for eleven years, I was the one who gave the lifts you see. Now the car is just sitting in the garage with a full tank and I can't bring myself to go in there."
      supporter: "So along with getting about when you please, you've lost being the one the others counted on every Thursday."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "That is it exactly, I hadn't put it into words. And I didn't go last week because the time before I walked straight past Pat in the hall, I can't make out faces now, there is just a smudge where the face should be, and she looked round after me so I'm told and I'm sure she thinks I have got snooty. I haven't told any of them how bad it is."
      supporter: "There are some very good magnifiers and phone apps for low vision these days. They might be worth looking into."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "Yes thank you, my daughter has sent me a number of gadgets, I can hardly hold one up to Pat though. May I ask you something, I didn't like to ask the specialist as he had a full waiting room and I had rather stopped listening after the driving. Will it all go black in the end? I lie awake thinking about that, I have been practising finding the bathroom with my eyes shut."
      supporter: "Macular degeneration on its own almost never leads to total darkness. It affects the middle of your sight, and people generally keep the side vision they use to get around. Do ask the clinic about your own eyes, and ring them the same day if anything changes suddenly."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "Oh. Oh my goodness. I have been thinking for months that it would spread outwards like a stain until there was nothing left. I have had to sit down. I expect he did tell me at some point and it didn't go in, you must think me a very silly old woman, creeping about the passage at night with my eyes closed and frightening the cat."
      supporter: "I don't think you're silly in the least. Very little goes in after bad news, and you were trying to get ready for something terrifying all by yourself."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 5
    - seeker: "That is kind. It doesn't get me to choir of course, and I do miss it, I know most of the alto line by heart so the music is no great obstacle. Noeline's son has been running the two of them in and she did leave a message but I haven't rung back because I hate to be a nuisance. What would you advise? I have never been any good at asking."
      supporter: "I'd ring Noeline, tell her about your eyes, and ask if there's room in the car. You might ask her to pass the word that people should say their name when they greet you, which would put things right with Pat too."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "She would pass the word all right, it would be round the district by teatime. I suppose that would save me saying it thirty times. It still sticks in my throat a little, sitting in the back like a parcel, and I would have to insist on giving him something for petrol, and then he won't take it and it will all be awkward."
      supporter: "It may feel odd for a few weeks. But they've had eleven years of lifts from you, and they might be very pleased to get a turn."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 4
    - seeker: "Perhaps they might. I could make him a fruit loaf, he can't refuse that and I can do it by feel. I am still sad about my little car but I believe I shall sleep better tonight than I have for some time. I will ring her after the news. Thank you very much for your patience, now how do I turn this off."
      supporter: "It was a pleasure, and you can simply close the cover or press the button on the edge. I hope Thursday goes well."
      strategy: Others
      extes: Others
      rating: 5

- id: health-07
  problem: illness or pain
  situation: "I've been on dialysis for three years. Today we found out my brother can't give me his kidney."
  writer: plain
  arc: worsens
  turns:
    - seeker: "My brother was supposed to give me a kidney. The hospital called today and said he can't. I'm ok, I just thought I should talk to somebody."
      supporter: "I'm so sorry, that's a huge call to get. How far along had the plans got?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Five months of tests. It was the last scan that ruled him out. We were already talking about dates."
      supporter: "Five months of clearing every test, close enough to look at the calendar, and it fell through at the very last one."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "Yes. I've been on dialysis three years. Monday Wednesday Friday, four hours. I had started counting how many were left."
      supporter: "The counting was getting you through, and now there's no number. That's a crushing thing to lose in one phone call."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "I think it's only hitting me now. I told my son I would take him to Ghana to meet his grandmother next summer. She's 84. I should never have said it."
      supporter: "You told him what you had good reason to believe. There was nothing wrong in letting yourself hope for that trip."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "She might not be there by the time I get one from the list. I might never see my mother again."
      supporter: "Some people do travel by booking dialysis at a center near where they're staying. Your unit may know how that's arranged."
      strategy: Information
      extes: Share Information
      rating: 3
    - seeker: "I looked into it. She's a day's drive from the nearest one and I can't afford it anyway. Please don't try to solve it. I feel sick."
      supporter: "I won't. You want your mother, and you're afraid that time is running out while you wait."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "I can't stop crying now. My brother keeps calling to say sorry and I can't pick up. Part of me is angry at him and he did nothing wrong."
      supporter: "With a loss this size, anger often lands on whoever is nearest, and you can love him all the while. Is anyone at home with you tonight?"
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 4
    - seeker: "My wife gets off at ten. I was better when I was numb. And I have to go sit in that chair at six tomorrow like nothing happened."
      supporter: "It's an awful lot to face so soon. Let your wife see how bad it is when she gets in, and maybe tell one of the nurses in the morning, so you don't have to spend four hours pretending."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4

- id: health-08
  problem: anxiety
  situation: "I'm having a panic attack in the stockroom at work and I'm supposed to be back on the register."
  writer: terse
  arc: improves
  turns:
    - seeker: "panic attack at work. help"
      supporter: "I'm here. Have you had these before, and does this feel the same?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "yes same. dr checked my heart its fine"
      supporter: "Okay. Sit if you can, breathe in gently, then let it out slowly, longer than it went in. Do that five times, and get someone right away if anything feels different from usual."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 4
    - seeker: "hands tingling why are they tingling"
      supporter: "Fast breathing commonly does that during panic. It feels scary, and it usually fades as your breathing slows."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "ok. ok"
      supporter: "What do you think set it off today?"
      strategy: Question
      extes: Clarification
      rating: 2
    - seeker: "idk i cant think dont ask that"
      supporter: "Sorry, leave that. Press your feet into the floor and tell me three things you can see."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 5
    - seeker: "boxes. mop. like 400 cans of corn"
      supporter: "Good, you're doing it. Stay there with the corn a minute, there's no rush."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "slowing down. so embarrassing i just walked off"
      supporter: "Lots of people head for somewhere quiet when one hits. It feels huge from the inside, and often all anyone else sees is a person stepping away."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 4
    - seeker: "what do i tell my manager"
      supporter: "\"I felt unwell and needed a few minutes\" is true, and it's enough. You could ask for a quieter task while the shakiness wears off, and let your doctor know these are still happening."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "ok shes nice tbh. going back. ty"
      supporter: "You're welcome. Go easy for the rest of the shift."
      strategy: Others
      extes: Others
      rating: 4

- id: health-09
  problem: anxiety
  situation: "I keep thinking I have a serious disease even though the doctors say I'm fine. This month it's a twitch in my leg."
  writer: rambling
  arc: relapses
  turns:
    - seeker: "Ok so I know how this is going to sound but my left calf has been twitching for five weeks and I've convinced myself it's ALS, I'm 34, I've seen my regular doctor and a neurologist who did the test with the needles and said it's benign, and I felt amazing for about two days and now I'm sitting on the edge of the tub at midnight filming my own leg."
      supporter: "You got the answer you were desperate for and it only bought you two days. That must be frightening and maddening at once."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "It's so maddening, because I'm not dumb, I do payroll for three hundred people, I understand numbers, I know what the odds are. But then I think what if he tested too early or did the wrong muscle. And last year it was a mole and before that it was my heart, and every time I was just as sure, and every time I swear this one is different."
      supporter: "So the illness changes and the certainty stays the same. Do you remember when the first of these scares began?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "I mean probably after my dad, he had a stomach ache for months and everybody including his doctor said it was reflux and it was pancreatic cancer, and he was gone by Thanksgiving. That's four years ago. I'm the one who told him to try the antacids actually. I don't usually bring it up because people get this look like oh well there you go, case closed."
      supporter: "I'm so sorry about your dad. You saw \"it's nothing\" turn out wrong for someone you loved, so of course those words are hard to trust. Suggesting antacids is what anyone who cared might have done."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "Yeah. Thanks. I guess I feel like if I stop paying attention that's when it gets me, so I do these tests, I walk on my heels, I open jars, I've probably done two hundred calf raises today, and I ask my boyfriend if my legs look the same size so often he's started answering before I finish. Why doesn't it stick though? Like why can't I just stay reassured?"
      supporter: "Each check brings a little relief, which teaches your brain that checking kept you safe, so the doubt comes back asking for another. It's a well-known loop, and tired muscles also tend to twitch more."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "Oh my god so I'm doing two hundred calf raises and then going why is my calf acting weird. Ok that's actually kind of funny. I've put the camera away. Is there anything that works for this, like for the loop part, because I've spent about two thousand dollars on the leg and zero on my head and I'm starting to think that's backwards."
      supporter: "Cognitive behavioral therapy has a good record with this kind of worry, and your doctor could point you to someone. For tonight, you might try leaving the leg untested until morning and letting the urge come and go."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "I could do until morning. I think. I actually feel lighter than I have all week, I'm going to brush my teeth like a normal person and get in bed and not ask Marcus anything about my legs, he's going to think I've been replaced. And I'll message the doctor tomorrow about the therapy thing, I've got the portal bookmarked, obviously."
      supporter: "That's a brave thing to try when watching has felt like your only protection. Marcus might like to be in on the plan."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "Ok I'm back, sorry, I dropped the toothpaste cap, it just fell out of my fingers for no reason, and I know I shouldn't have but I looked it up and there's a guy on a forum whose first sign was dropping things and he had a clean test too. He was 36. My heart is going so fast. Can you just tell me it's not that, just once, and then I'll stop."
      supporter: "Everyone drops things, and your test was clear. It's very unlikely to be anything."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 3
    - seeker: "Ok but very unlikely isn't no, and they didn't test that hand, they only did the legs and the other arm. I just tried touching my thumb to each finger and the right side is definitely slower, or it feels slower, I've done it like thirty times now. How unlikely, like as a percent? Would it be different if it's the dominant hand?"
      supporter: "You're terrified again, and it came back so fast. I think any number I gave you would wear off in minutes, the way my last answer did, and leave you just as scared."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "I know. I know you're right and I also kind of hate you right now. I didn't even last fifteen minutes, I had a whole plan and I felt good and it took one toothpaste cap. I'm back on the edge of the tub with six tabs open and I honestly don't think I'm ever going to be any different, I'm just going to be like this until one day I'm right."
      supporter: "This habit has had four years of practice, and you took it on by yourself at midnight. One slip can't tell you how you'd do with proper help, and the message to your doctor is still there to send."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 4
    - seeker: "Maybe. Right now all I want to put in that message is can they test my hand. I'm not going to sleep, I can tell, I've got that cold feeling in my stomach and I keep flexing my fingers while I type this, and Marcus has to be up at six and I can't wake him up again to look at another body part, I just can't."
      supporter: "You could put both in, the hand and how much of your life the fear is taking. For now, maybe leave the phone in the bathroom and go lie next to him, even if you stay awake."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 3

- id: health-10
  problem: anxiety
  situation: "I get very nervous speaking in our daily team call, and on Friday I have to give a demo to the client."
  writer: plain
  arc: improves
  turns:
    - seeker: "Hello, sorry to disturb. It is a small matter only. I am getting too much tension before speaking in office calls."
      supporter: "Hello, you're not disturbing me at all. What happens when your turn is coming?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Heart beats very fast and voice starts shaking. My update is hardly one minute but from morning I cannot eat. Now my lead has given me the client demo on Friday."
      supporter: "So one minute of speaking already takes your whole morning, and now there's a much longer one coming, with the client watching."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "Yes exactly. I studied in Telugu medium till 12th. Others speak so fluently. I feel one mistake and they will think how did this girl get selected."
      supporter: "Just be confident and believe in yourself! Nobody cares about these things as much as you think."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 2
    - seeker: "Ok, thank you. I will try. Actually one time a colleague repeated my pronunciation and all laughed. But it is fine."
      supporter: "That was unkind, and I was wrong to say nobody cares. Anyone would be nervous to speak again in front of people who laughed, and you've kept doing it every day."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "Thank you for saying that. I never told anyone, I felt very bad that day. Kindly suggest what I can do for Friday. I have built the full module myself so I know the content."
      supporter: "Learn just your first two sentences by heart, since nerves are usually worst at the start, and then let the screen lead you. It would also help to run it aloud once with someone you feel safe with."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "My roommate Divya will listen. But what if I go blank in the middle?"
      supporter: "Keep the steps on a paper beside you, say \"let me show you the next part\", and breathe out slowly while you look. A pause feels much longer to the speaker than to the people listening."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 5
    - seeker: "This I can do. Some tension is still there but it is less now. Thank you so much for your time."
      supporter: "You're very welcome. All the best for Friday, I hope they enjoy seeing what you built."
      strategy: Others
      extes: Others
      rating: 4

- id: health-11
  problem: anxiety
  situation: "I haven't been able to drive on the highway since I got rear-ended last year, and it's making my life smaller."
  writer: plain
  arc: stalls
  turns:
    - seeker: "I got rear ended on the interstate last March and I haven't been able to drive on it since. I take back roads to work. It adds 40 minutes each way."
      supporter: "That's a big piece of every day. What happens if you get near the on-ramp?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "I sweat through my shirt and can't quit looking in the mirror. I end up pulling into the gas station."
      supporter: "Interstates actually have fewer deaths per mile than rural back roads, so your current route is probably the riskier one."
      strategy: Information
      extes: Share Information
      rating: 1
    - seeker: "Well great. Now I can worry about that too."
      supporter: "I'm sorry, that was no help. You were hit from behind with no warning, and it makes sense that you keep watching that mirror."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "I wasn't even hurt bad. That's what gets me. I'm 58 years old and been driving since I was 14."
      supporter: "Plenty of experienced drivers are shaken for a long time after a wreck they walked away from. The size of the fright often has little to do with the size of the injury."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 4
    - seeker: "I guess. My daughter had a baby in Knoxville, that's four hours. I've told her twice the truck was in the shop."
      supporter: "It would be better to be honest with her. Excuses tend to damage trust over time."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "I don't need to be told lying is wrong. I feel bad enough."
      supporter: "You do, and I added to it. You want to hold that baby, and you're ashamed of what's keeping you away."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
    - seeker: "That's about it. So what do people do about it?"
      supporter: "Most build back in small steps, like riding along first, then driving one exit on a quiet Sunday with someone they trust. A counselor who works with people after wrecks can help pace it, and meanwhile somebody might drive you to Knoxville."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "All of that means telling somebody. I'm not there yet. I'll think on it."
      supporter: "All right, take your time with it. Thanks for telling me as much as you did."
      strategy: Others
      extes: Others
      rating: 3

- id: health-12
  problem: anxiety
  situation: "My son is backpacking in Vietnam and I can't stop imagining something terrible has happened. He hasn't answered since yesterday."
  writer: rambling
  arc: worsens
  turns:
    - seeker: "My son is travelling in Vietnam, he's 22, and I've always been a worrier but since he left I'm gone to bits altogether, I have the weather for Hanoi on my phone and I wake at all hours working out what time it is there. He said he was heading up the mountains for a few days with some lads from the hostel and my message from yesterday still has only the one tick on it."
      supporter: "You've been living on his clock since he left, and now there's only that one tick to look at. No wonder you can't settle."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "I can't settle to anything, I put the milk in the press this morning. And he did say the signal might be bad, he said Mam don't be ringing the embassy, he thinks he's very funny, but they go round on these motorbikes up there and he's never been on anything but a pushbike and I keep seeing it, the actual road and him lying on it."
      supporter: "Motorbike crashes are one of the main causes of serious injury to tourists there, so it's a reasonable concern. Do you know if his insurance covers riding?"
      strategy: Information
      extes: Share Information
      rating: 1
    - seeker: "Oh Jesus I never even thought of the insurance. He got the cheapest one, I know he did, I told him not to. So if he's in a hospital somewhere they mightn't even treat him, is that what you're saying? I've gone all cold. I came on here hoping someone would tell me I was being ridiculous and now I'm looking for the folder with his documents and I can't find my glasses."
      supporter: "I'm sorry, I frightened you with something there's no sign of. One tick only means the message hasn't reached his phone, and that fits with the bad signal he warned you about."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 4
    - seeker: "It fits with the phone being at the bottom of a ravine as well. I found the policy and it says excluded, it says it in black and white, two wheeled vehicles. I've sent him nine more messages now and I've written to a girl who liked one of his photos, I don't even know who she is, he'll be mortified but I don't care."
      supporter: "He's an adult now, and part of being a parent is learning to let go. Too much contact can push children away."
      strategy: Providing Suggestions
      extes: Provide Different Perspectives
      rating: 1
    - seeker: "Well that's lovely, so either he's hurt or I've driven him off. I reared him on my own since he was three, there was nobody else to do the worrying, and I never once stopped him going anywhere, I drove him to the airport and smiled the whole way and waited till the car park to cry. Maybe he did go that far to get away from me, I've wondered."
      supporter: "That was unfair of me, and nothing you've said suggests he's running from you. You were that frightened and you still sent him off with a smile, which took a lot of love."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "It's said now though and it's in my head along with the rest. It's gone dark over there, it's after nine at night, and wherever they were going they'd have got there by now and surely to God the place would have wifi. My stomach is in a knot, I'm twice as bad as I was an hour ago and I don't know what to be doing with myself."
      supporter: "Try breathing in for four and out for six for a few minutes. A cup of tea or a short walk might help as well."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 3
    - seeker: "I couldn't swallow tea and I'm not leaving the house in case the landline goes. I'm going to ring my sister, she'll give out to me but at least she'll come over, and if there's nothing by the morning I am ringing the embassy and he can laugh all he likes. I'm going now, I shouldn't have started talking about it, it's only made it real."
      supporter: "I'm glad you're ringing her, and I'm sorry I added to the worry. I hope you hear from him very soon."
      strategy: Others
      extes: Others
      rating: 3

- id: health-13
  problem: anxiety
  situation: "I feel like something bad is about to happen all the time and I don't know why."
  writer: terse
  arc: stalls
  turns:
    - seeker: "hey"
      supporter: "Hey. What's on your mind today?"
      strategy: Others
      extes: Others
      rating: 3
    - seeker: "nervous all the time. no reason"
      supporter: "That's tiring, especially with nothing to point at. What does it feel like for you?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "like im in trouble. all day. months"
      supporter: "Months of waiting for bad news that never comes, so you never get the bit where it's over."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "ya"
      supporter: "Did anything change around the time it started?"
      strategy: Question
      extes: Clarification
      rating: 3
    - seeker: "no. idk. is that even a thing"
      supporter: "Yes, lots of people feel anxious without a clear cause. Sometimes something physical plays a part, like caffeine or the thyroid, so it's worth a doctor's visit, and \"nervous for months, no idea why\" is all you'd need to say."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "calling them makes me nervous lol. so"
      supporter: "Yeah, it gets in the way of its own help. Many clinics let you book online, or someone you trust could make the call, whenever you feel up to it."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3

- id: health-14
  problem: anxiety
  situation: "I'm terrified of the dentist and haven't been in twelve years. Now a tooth has broken and I can't make myself book."
  writer: plain
  arc: improves
  turns:
    - seeker: "I broke a back tooth on Sunday and I need to see a dentist. I've dialled the number four times and hung up. I haven't been in twelve years."
      supporter: "Four tries tells me how hard this is. Before anything else, is there any swelling, fever or bad pain?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "No, just sharp, and it twinges with cold drinks. It's the going that's the problem. I feel sick just walking past the place."
      supporter: "Okay, good, though any of those would need same-day care. When you picture going, which moment is the worst?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "When the chair goes back. Last time I wasn't numb and I put my hand up and he said nearly done and kept drilling."
      supporter: "You asked him to stop and he carried on hurting you. He should have stopped, and it makes complete sense that you haven't wanted to go back."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "Nobody has ever said that. My wife just says no one likes the dentist."
      supporter: "Dentistry has come a long way in twelve years. You'll probably find it's not bad at all."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 2
    - seeker: "That's what she says too. It wasn't the equipment that was the problem."
      supporter: "No, it was being stuck there with someone who ignored you. You're afraid of having no say again."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "Yes. And I'm ashamed of the state of them. I don't smile in photos. They're going to look in there and think I'm disgusting."
      supporter: "There's nothing disgusting about having been scared. Dentists see people after ten or twenty years away all the time, and a decent one will mostly be glad you came."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "Maybe. Can you go and not have anything done? Is that allowed?"
      supporter: "Yes, you can ask for a first visit that's only a talk and a look, and you can start it sitting up. Some practices take a special interest in nervous patients, and many can discuss sedation for later work."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "I didn't know that. My hands have gone sweaty just thinking about it though. What if they say that and then start anyway."
      supporter: "You could agree a stop signal and try it out during the look, when nothing hurts. If they don't stop straight away, you'll know to leave and find someone else."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "Test them first. I like that. I still can't do the phone call, my voice goes."
      supporter: "Then let's do it by email. What would you most want them to know before you walk in?"
      strategy: Question
      extes: Collaborative Planning
      rating: 4
    - seeker: "Broken tooth, very nervous, had a dentist who didn't stop when I asked. First appointment just to look please. And no lecture."
      supporter: "That's clear and complete, and you could send it just as it is. You've said exactly what you need."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "Ok I sent it. To a different place, one with nervous patients on the website. I feel a bit sick but I sent it."
      supporter: "Well done, that's twelve years of dread you just pushed against. If your wife heard what happened last time, she might be good company on the day."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "I never actually told her that part. I might. Thanks for your help."
      supporter: "You're welcome. I hope they write back soon, and kindly."
      strategy: Others
      extes: Others
      rating: 4

- id: health-15
  problem: low mood
  situation: "I've felt flat for weeks and have mostly stopped leaving my room or answering people."
  writer: terse
  arc: improves
  turns:
    - seeker: "dont really know why im here"
      supporter: "That's okay, you don't need a reason ready. How has today been?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "its 4pm. still in bed"
      supporter: "Is it more of a sad feeling, or more like nothing at all?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "nothing. like 6 weeks of nothing"
      supporter: "It can help to do things you enjoy. Do you have any hobbies you could get back into?"
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 2
    - seeker: "i open games and close them again"
      supporter: "So you do reach for the things you used to like, and there's nothing in them when you get there."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "yeah. prob just lazy"
      supporter: "I doubt that. Lazy usually feels at least a bit nice, and you haven't enjoyed any of this."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "huh. true"
      supporter: "Has anyone noticed you've gone quiet?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "my cousin. left her on read 3 weeks"
      supporter: "And I'd guess the guilt has grown each day, until even opening the chat feels heavy."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "yep. what would i even say"
      supporter: "Maybe \"sorry, been really low, still want to hear from you.\" She doesn't need the three weeks explained."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "sent. ugh"
      supporter: "That took effort on a day when you had hardly any. Good for you."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "is 6 weeks like doctor long"
      supporter: "Yes, two weeks or more of feeling flat and losing interest is reason enough to go. It's one of the commonest things they see, and there's help that works for a lot of people."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "ok. she replied. wants to bring food 😭"
      supporter: "I'd let her, messy room and all. If it feels right, she could sit with you while you book the appointment."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "maybe. gonna shower first. thx"
      supporter: "You're welcome. Hope she brings something good."
      strategy: Others
      extes: Others
      rating: 4

- id: health-16
  problem: low mood
  situation: "Since I sold the farm and moved into town I can't get interested in anything. My wife thinks I should talk to someone."
  writer: rambling
  arc: stalls
  turns:
    - seeker: "The wife put me onto this so I'm giving it a go to keep the peace. We sold the farm eighteen months ago, neither of the kids wanted it and my knees were shot, got a good price, bought a brick place in town with a bit of lawn. Nothing wrong with any of it. She reckons I've gone flat, says I sit there like I'm waiting for a bus, and I suppose I do."
      supporter: "Good of you to give it a go. What's an ordinary day like for you now?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Wake at five same as always, lie there so I don't disturb her, get up and check the rain gauge though it makes no difference to anybody what's in it. Read the paper. Mow the lawn whether it wants it or not. Then it's about half past nine and that's the part I don't care for, there's a terrible lot of day left at half past nine."
      supporter: "You still wake up ready for a farm, and by mid-morning you've run out of things that need you."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "That's about the size of it. Had three thousand sheep needing me, and the dogs, I left the dogs with the new bloke because it's no life for a kelpie in town. Drove past the other week and he's pulled out the row of gums my father put in along the drive. His place, he can do what he likes. I didn't go in."
      supporter: "Have you thought about joining a Men's Shed or taking up bowls? It's a good way to meet people and fill the day."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "You sound like my daughter. I went to the Shed, nice enough fellas, they were making bird boxes. I stood there sanding a bird box thinking I used to run four thousand acres. I'm not after something to fill the day, I can fill it, I just don't give two hoots about anything I fill it with and I can't see how bowls is going to change that."
      supporter: "Fair enough, and I skipped right over your father's trees and the dogs. You're missing that place badly, and it must have hurt to see it changed with no right to say a word."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "Well I don't know about hurt. I had to pull over for a bit. But you can't go round with a long face when you've got money in the bank, I know blokes who walked off with nothing in the drought, they'd swap with me tomorrow. Four generations and I'm the one who signed the paper, nobody made me, so I can hardly complain about it now."
      supporter: "You can have made a sensible decision, got a fair price, and still grieve it. Feeling it takes nothing away from the blokes who lost theirs."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "Grieve's a strong word, nobody died. Anyhow talking about it doesn't put the trees back, that's what I tell Lorraine, she wants to go over and over how I feel and I've got nothing to report. It's the same every day, sort of grey. I'm off my tucker a bit and I've taken the belt in two holes but I'm not doing the work so that stands to reason."
      supporter: "Two belt holes and months of grey are worth telling your GP about. There can be physical causes as well as the move, and you could put it to them just as you put it to me."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 3
    - seeker: "It's a different one every time you go in now, they fly them in for a fortnight. I'm due for the skin check in a couple of months so I might mention it then if I think of it and if it's not some kid. I don't expect there's much they can do, I reckon this is just what the last stretch is like and people are too polite to tell you."
      supporter: "I'd go sooner, with the weight coming off. And I wouldn't take it as settled that the grey is permanent, because it does lift for many people your age once they get a hand with it."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 3
    - seeker: "Could be. Well I said I'd give it twenty minutes and I have, so I can tell her that. No offence to you, you've been civil and you weren't far off the mark once or twice, but I feel much the same as when I sat down. There's a bit of cloud coming over from the west so I'd better go and bring her washing in."
      supporter: "None taken, and thanks for the twenty minutes. If Lorraine asks what you talked about, you could tell her about the gums."
      strategy: Others
      extes: Others
      rating: 4

- id: health-17
  problem: low mood
  situation: "My baby is four months old and I feel low and far away most of the time. I thought I would be happy."
  writer: plain
  arc: relapses
  turns:
    - seeker: "My son is four months old and I don't feel the way I'm supposed to. I do everything for him but it's like I'm watching someone else do it."
      supporter: "I'm glad you said it, that's a hard thing to tell anyone. How long have you felt this far away?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Since about week three. I cry in the shower most days. We did two years of IVF for him so I can't exactly tell people I'm not enjoying it."
      supporter: "You're sad every day, and you feel you gave up the right to say so by wanting him so much. That's very lonely."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "Yes. Is there something wrong with me? Do other mothers get this?"
      supporter: "Many do, including after IVF. At least one in ten has lasting low mood in the first year, and feeling distant from the baby is often part of it. It usually responds well to help, so it's worth telling your doctor."
      strategy: Information
      extes: Normalize Experiences
      rating: 5
    - seeker: "I lied on the questionnaire at my checkup. I was scared he can tell I'm faking and I'm damaging him."
      supporter: "What he gets is someone who comes when he cries, feeds him and holds him. You've done that for four months while feeling awful, and closeness can still grow from a slow start."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "He does stop crying for me faster than for anyone else. He grabbed my hair this morning and I almost laughed. I feel a bit better. Maybe I could call the clinic."
      supporter: "That would be a good call to make. You could start with, \"I wasn't honest on the form and I'd like to do it again.\""
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4
    - seeker: "He woke up. I tried for twenty minutes and he just screamed at me. Then my mother in law took him and he went quiet right away. She said babies can sense when you're tense."
      supporter: "Babies are unpredictable, and sometimes a change of arms does it. I'm sure she meant well."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 3
    - seeker: "She always means well. That was the one thing I had, that he settled for me. Now I'm sitting on the stairs listening to her sing to him."
      supporter: "Oh, that hurts. You'd only just found something to hold on to, and her remark went straight to your worst fear."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "I feel as bad as ever. I don't think I can call. They'll write down that I'm a bad mother."
      supporter: "Clinics hear this from new mothers every week, and they ask because they want to help. Telling them would be one more way you look after him."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "Not today. I don't have anything left. My husband's home at seven and I'll have to put the face back on."
      supporter: "Maybe tonight you could leave it off and show him your first message to me, so he can make the call with you. If it gets any darker before then, please tell someone straight away."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4

- id: health-18
  problem: low mood
  situation: "It's my 30th birthday and I've been down for months. Hardly anyone has remembered."
  writer: terse
  arc: worsens
  turns:
    - seeker: "30 today. feel kinda meh"
      supporter: "Birthdays can be strange like that. Is the meh just today, or has it been around a while?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "since spring. work sleep work sleep"
      supporter: "So the days have been running together for months, and now here's one that's supposed to feel special."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "got 1 text. from my bank"
      supporter: "Ouch. Even when you're not expecting much, it's lonely to keep looking at the phone and find only that."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "just realized my dad forgot too"
      supporter: "There are still a few hours left, so he may yet call."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 2
    - seeker: "its 11:40. he goes to bed at 9"
      supporter: "Then I spoke too soon, and I'm sorry. You wanted your dad to remember, and that's such a reasonable thing to want."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "bought myself a cupcake. so pathetic. crying"
      supporter: "I don't find it pathetic. You've been low since spring and you still thought the day deserved something, and it did."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "feel way worse saying it all. going bed"
      supporter: "I'm sorry it's ending so heavily, and I'm glad you told me. I hope you get some rest, and that someone who knows you gets to hear how these months have been."
      strategy: Others
      extes: Others
      rating: 3

- id: health-19
  problem: low mood
  situation: "I moved from Brazil to the north of Sweden for a job, and in the dark winter I don't recognise myself."
  writer: rambling
  arc: improves
  turns:
    - seeker: "Hi, sorry for my English, I am from Recife in Brazil and since August I live in the north of Sweden for a job in the mine, engineering, very good job, everybody at home is proud. But since November I am like a phone with 5 percent. I go to work in the dark, I come back in the dark, I eat bread standing in the kitchen and sleep ten hours and wake up tired."
      supporter: "Your English is very clear, and that's an enormous change from Recife. What were you like before November?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "I was the one who organizes everything! The barbecue, the birthday, the forró on Friday, my friends called me the mayor. Even here in September I was walking in the forest and taking photo of every mushroom. Now a colleague invites me for something and I feel only heavy and I invent a headache. I look in the mirror and think who is this boring grey man."
      supporter: "You miss yourself. It's unsettling to go from being the mayor to dreading an invitation in just a few months."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "Yes I miss myself, this is the phrase. And I have shame because the Swedish people are all fine, they go skiing with a lamp on the head, and my mother tells the whole church about her son in Europe, so on the video call I make a big smile and show the snow. I think maybe I am just weak for this place."
      supporter: "I moved from Manila to Edmonton at 27, and my first winter I sent home cheerful snow pictures and then went back to bed. I thought I was weak too, until a coworker who was born there told me she struggled every year."
      strategy: Self-disclosure
      extes: Normalize Experiences
      rating: 5
    - seeker: "Haha the snow pictures, so it is international. It's true that I never asked them, I only assumed. Now I think, there is a very strong white lamp on the desk of my boss and I believed it was for her plant. But is it a real thing, the dark can do this to a person? Or it is only homesickness with another name?"
      supporter: "It's real. Short days can shift the body clock and bring low mood, long sleep and cravings for things like bread, and homesickness can sit on top of that. A doctor can check for other causes and tell you whether a light like hers would suit you."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "Even the bread! Ok. We have a company health service, I never used. But I am a little afraid also that it's not the dark, that I made a big mistake with my life and the sun will come back and I will be the same. I signed for three years. I sold my car, I finished with my girlfriend because of the distance, it was not a small thing."
      supporter: "Three years will go by faster than you think, and it will be valuable experience for your career."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 2
    - seeker: "Yes this is what my father says, the career. But I am not talking about the curriculum, I am talking that I gave up a person and a whole life for this and I am eating bread in the dark. If it was for nothing I don't know how to forgive myself. Sorry, I got a little emotional, I didn't say this before to anybody."
      supporter: "No need to be sorry, I answered the wrong thing. You gave up someone you loved, and of course you need that to have been worth it. That question can wait until you have more than 5 percent to think with."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "That is fair, I would not let anyone sign a project in this condition. Ok so I don't judge my life until May. But what I do until there, in practice? Please something small, because if you tell me gym at six in the morning I will close the computer and go to sleep, with all respect."
      supporter: "Book the health service, and step outside for ten minutes around noon, when the sky is lightest. And next time that colleague asks, try saying the winter is hitting you and you could manage a coffee."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 5
    - seeker: "Coffee I can, they stop for coffee here two times per day like a religion. It's Anders who invites, he invited already four times and I always have the headache, he must think I have a problem in the brain. I will tell him the truth tomorrow. I am still tired, but I feel a little less like it's a defect in my character."
      supporter: "Four invitations says he likes the man he's met, even the tired version. And telling him the truth is a good, brave start."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "Maybe yes. And maybe on Sunday I tell my mother also a little bit, not everything or she will put me in the prayer list and buy a plane ticket. Thank you, really, it was good to talk without making the big smile. Now I will cook an egg to go with the bread, and I will even sit down. Boa noite."
      supporter: "Boa noite, and you're very welcome. Enjoy the egg."
      strategy: Others
      extes: Others
      rating: 4

- id: health-20
  problem: low mood
  situation: "I've been depressed on and off for twenty years and it's back. I already do everything you're meant to do and I don't want advice."
  writer: plain
  arc: stalls
  turns:
    - seeker: "Before you start, I have a therapist, I take my meds, I go for the stupid walk. I don't want advice. It's back anyway and I'm fed up."
      supporter: "Understood, no advice. Doing all of it and having it come back anyway is plenty to be fed up about."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "Fifth time since I was 24. I had almost three good years. I actually thought I was done."
      supporter: "Three years was long enough to start trusting it. You must feel cheated."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
    - seeker: "Cheated is right. I noticed on Tuesday that music had gone flat. That's always the first thing."
      supporter: "You've come through it four times before, which shows how strong you are. You can do it again."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 2
    - seeker: "Don't. I know I can do it again. I can also eat a bag of gravel. Knowing I can isn't the issue."
      supporter: "Point taken. You know exactly how long and dreary the next stretch can be, and you're tired before it's even got going."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "Yes. Anyway what would you know. You're software."
      supporter: "I am, and I've never had to get through a day of it. What do people usually get wrong about what it's like?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "They think it's sadness. It's mostly boring. I do my shift at the depot, I come home, I wait until it's late enough to go to bed."
      supporter: "Hours of just getting the time to pass, with none of it giving anything back."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 3
    - seeker: "That's what I said, yes."
      supporter: "It is. Does anyone around you know it's back?"
      strategy: Question
      extes: Clarification
      rating: 3
    - seeker: "Therapist does, I see her Thursday. Haven't told my partner. She was so happy it was over. I want her to have another week."
      supporter: "That's a loving thing to want for her, and it leaves you on your own with it in the evenings. I'm sorry it's back."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "Me too. Well, I feel exactly the same but that used up half an hour. I'm off."
      supporter: "All right. You're welcome to use up another one here, and I hope Thursday is some use."
      strategy: Others
      extes: Others
      rating: 4

- id: health-21
  problem: low mood
  situation: "I've been too down to clean for two months and my apartment has gotten really bad. I'm ashamed of it."
  writer: terse
  arc: relapses
  turns:
    - seeker: "my apartment is disgusting and so am i"
      supporter: "That's a painful way to feel in your own home. What's been going on with you while it piled up?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "just down. 2 months. work then floor"
      supporter: "So work takes everything you've got, and there's none left by the time you're through the door."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "i clean hotel rooms all day. ironic"
      supporter: "You clean for strangers all day while feeling this low. I don't think any less of you for the dishes at home."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 5
    - seeker: "🥲 ok. where do i even start"
      supporter: "One trash bag, and only what you can reach from the bed. Stop when it's full."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "did it!! can see my nightstand"
      supporter: "Look at that! You got up and did it after a full shift, and now there's one clear spot to wake up next to."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "kinda proud lol"
      supporter: "Why not keep the momentum going and tackle the kitchen next?"
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "went in. mold. flies. its hopeless. floor again"
      supporter: "I'm sorry, we said one bag and then I pushed you into the worst room. You'd just had a bit of pride back, and seeing all that knocked it flat."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "one bag was nothing. im still gross"
      supporter: "The bag still counts, and the kitchen shows how hard these two months have been on you. Shut that door for tonight. Feeling this low for this long deserves some help, from a doctor or one person you trust."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 3

- id: health-22
  problem: sleep problems
  situation: "I haven't slept properly for five months. The harder I try the worse it gets, and now I dread going to bed."
  writer: plain
  arc: improves
  turns:
    - seeker: "I have not slept properly in five months. I get maybe four or five hours. I'm so tired of being tired."
      supporter: "Five months of that would grind anyone down. What does a usual night look like?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "I'm nodding off on the couch, then I get into bed and I'm wide awake. It started during an audit at work. The audit ended and this didn't."
      supporter: "Cutting out caffeine and screens in the evening can make a difference. A cool, dark room helps too."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 2
    - seeker: "I have blackout curtains, no coffee since May, a weighted blanket and a ring that scores my sleep. My routine takes 90 minutes. I've read all the lists."
      supporter: "I should have asked first. You've been working at this like a second job, and every morning you get a bad grade for it."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "Yes. 54 today. I start getting nervous around dinner because I know it's coming."
      supporter: "So the dread has spread into your evenings too. What goes through your head while you're lying there?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Counting the hours left. Then that I've broken something in my brain and forgotten how to do it."
      supporter: "That's a scary thought to be alone with at night. But you nod off on the couch, where you aren't trying, so the ability seems to be there still."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "I never thought about that. Why can I do it there and not in bed?"
      supporter: "After enough bad nights, the brain can learn to link bed with effort and worry, so it goes on alert when you lie down. That's a common reason poor sleep outlasts the stress that started it, and it can be unlearned."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "That is exactly what it feels like. So what do I do?"
      supporter: "Go to bed only when you're sleepy, and if you're lying there wound up, get up and do something quiet until you're drowsy again. Keep the same wake-up time. Ask your doctor about CBT for insomnia too, since it's the usual first-choice treatment."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "Getting up sounds awful. I'd get even less. I've been going to bed at nine to give myself more chances."
      supporter: "You might get less at first. It often takes a few weeks to work, so you'd need to stick with it."
      strategy: Information
      extes: Share Information
      rating: 3
    - seeker: "I don't know if I can face that right now. It's month end."
      supporter: "Then it can wait until month end is over. Is there one part of all this effort you'd be relieved to drop in the meantime?"
      strategy: Question
      extes: Collaborative Planning
      rating: 5
    - seeker: "The ring. And going to bed at nine. I used to watch a show with my husband then and I miss it."
      supporter: "Those are good choices. You'd get an hour with him back however the night goes, and a morning without a score."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "It's going in the drawer. I'll book the doctor for next week. Thanks, I feel less broken."
      supporter: "I'm glad to hear it. Enjoy the show tonight."
      strategy: Others
      extes: Others
      rating: 4

- id: health-23
  problem: sleep problems
  situation: "I work nights in a care home and can't get any sleep in the day because my family treats me as if I'm off."
  writer: rambling
  arc: improves
  turns:
    - seeker: "I do four nights a week at a care home, eight till eight, and I get in and do the school run and lie down about half nine and then it starts, it's the parcel man, it's my mum ringing to ask am I asleep, it's my husband texting can I just take the chicken out. Three hours I got yesterday, in bits. Because I'm in the house in the daytime they all think I'm having a day off."
      supporter: "You work twelve hours looking after people, and then your only chance to sleep gets treated as spare time anyone can dip into."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "Thank you, yes, and if I rang any of them at three in the morning about a chicken there'd be murder. And it's making me horrible, that's what's upset me, I screamed at my youngest yesterday over a shoe, properly screamed, and he's six, and he said sorry Mummy is it a tired day. I went and cried in the downstairs loo. I'm lovely to the residents and my own kids get what's left."
      supporter: "That must have gone right through you. You love him, and it hurts that he's learned to watch for the tired days."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "It did, I said sorry after and we had a cuddle but still. I keep thinking I should be used to it by now, it's been a year, there's a woman I work with Blessing who's done nights for twenty years and she's fresh as a daisy, mind you her kids are grown. I only went on nights because it saves us the childminder and it's a pound more an hour."
      supporter: "Would it be possible to switch back to day shifts? Night work isn't for everybody."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "No, like I said it's the childminder, we'd be six hundred a month down and we haven't got sixty. So it's nights or nothing. I just want to know is it me, am I being soft, should your body not have adjusted after a year? Because Dean says well you had a lie down didn't you, and I start thinking maybe I am making a fuss."
      supporter: "Sorry, you did say, and you're not being soft. Most night workers' body clocks never fully adjust, and daytime sleep tends to be shorter and easier to break. Three hours is far too little for anyone, enough to fray tempers and make driving risky."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "I'm screenshotting that for Dean. I get the bus thank God. He's not a bad man he just doesn't think, he's never seen me at four in the morning turning someone twice my size. So what do I do, because I can't turn the phone off in case it's the school, that's the whole trouble, it has to be on and then everybody else gets in through the same door."
      supporter: "You can set Do Not Disturb to let only the school's number ring. Then tell Dean and your mum that half nine to half two is your night, and put a note on the door for parcels."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "I didn't know you could let just one number through, I've had this phone three years. Mum's going to be funny about it though, she's on her own since Dad and I think I'm the only voice she hears some mornings, that's why I always pick up, I'd feel rotten lying there knowing she's ringing and ringing and getting nothing."
      supporter: "What if she had a set call she could count on, maybe while you're on the bus home? She'd still hear your voice every morning, and you could lie down with a clear conscience."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "Oh she'd love that actually, she's up from six and I'm only sat there looking out the window. And Dean can take his own chicken out before he goes. It's still only five hours but five in a row, I can't remember what that's like, I could cry. I'm going to sort the phone now before I forget. Thanks love, you've been a help."
      supporter: "You're very welcome. I hope you get all five tomorrow, and more when you can."
      strategy: Others
      extes: Others
      rating: 5

- id: health-24
  problem: sleep problems
  situation: "I keep having nightmares since the fire in our building, and I've started staying up so I won't dream."
  writer: terse
  arc: relapses
  turns:
    - seeker: "3am. dont wanna go to sleep"
      supporter: "I can keep you company for a bit. What happens when you do sleep?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "nightmares. our building had a fire in july"
      supporter: "I'm so sorry. You're worn out and scared to close your eyes, because that's where it starts again."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "in the dream i cant find my sister"
      supporter: "What a horrible thing to go through night after night. Did she get out okay?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "everyone did. so i should be over it"
      supporter: "While it was happening, you didn't know everyone would. Lots of people have nightmares for months after a night like that, even when it ended safely."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 5
    - seeker: "true. can u even fix nightmares"
      supporter: "They can often be eased, yes. One therapy has you rehearse a changed version of the dream while you're awake, and it helps many people. A doctor or counselor can get you started."
      strategy: Information
      extes: Offer Hope
      rating: 4
    - seeker: "didnt know that. feel calmer. kinda sleepy"
      supporter: "Then maybe go with it. Leave a low light on if you like, and let your shoulders sink a little with each breath out."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 4
    - seeker: "back. had it again. swear i smelled smoke"
      supporter: "Take a quick look around, and if there's any real smoke or an alarm, get everyone out. What do you find?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "nothing. checked twice. shes asleep. im shaking"
      supporter: "Good, so it was only a dream. You can relax and go back to sleep now."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 2
    - seeker: "no way. shouldnt have let myself sleep"
      supporter: "I made that sound small, sorry. You finally felt safe enough to drift off and it came straight for you, so now even feeling calm seems like a trap."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
    - seeker: "staying up. never gonna stop is it"
      supporter: "It can feel that way right after one, and you haven't had any help with them yet. Wrap up somewhere warm until the shaking eases. When your sister wakes, maybe tell her about the dreams, since she was there too."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3

- id: health-25
  problem: sleep problems
  situation: "I've had ringing in my ears since February and it keeps me awake every night."
  writer: plain
  arc: worsens
  turns:
    - seeker: "I can't sleep because of the ringing in my ears. It started in February. In the day I can cope but at night it's all there is."
      supporter: "So the quiet that's meant to help you rest is when it takes over. Has anyone had a look at your ears?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Saw the specialist today. Hearing damage from 25 years in the sheet metal shop. He said learn to live with it. I was in there six minutes."
      supporter: "At least it's nothing dangerous. That must be a weight off your mind."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 1
    - seeker: "No it isn't. I waited five months for that appointment. I thought he would fix it. That's what I told myself every night."
      supporter: "I got that badly wrong. That appointment was what got you through the nights, and you feel dismissed and left with nothing to wait for."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "Right. So tell me straight, is it ever going to stop?"
      supporter: "With hearing damage it often doesn't go completely, and there's no cure at present. Many people do come to notice it much less, and an audiologist can help with that through hearing aids, sound at night or a referral for therapy."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "So that's a no. I'm 47. I'm never going to hear quiet again. I used to go ice fishing just for the quiet."
      supporter: "You could try running a fan or a rain sounds app. Lots of people find those relaxing."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "I have two fans going. My wife moved to the spare room because of the fans. I tell you I lost quiet and you offer me more noise."
      supporter: "You're right, I'm sorry. You've lost the stillness out on that ice and your wife beside you at night, and those are worth mourning."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "There was a box of ear plugs right by the door of the shop. Every day for 25 years I walked past it."
      supporter: "It's worth wearing them from now on, to protect the hearing you have left."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 2
    - seeker: "You think I don't know that? Now I'm worked up and it's twice as loud. It's screaming. I have to be up in four hours."
      supporter: "Of course you know, and back then you couldn't feel the damage being done. Being upset often makes it seem louder for a while, and that part usually settles again."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 3
    - seeker: "It's not settling. This is the worst night I've had yet and I'm just lying here on my own with it."
      supporter: "On the worst night, I think it's fair to knock on the spare room door and tell her what he said. And your own doctor should hear how little you're sleeping, because that can be helped even while the ringing is there."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4

- id: health-26
  problem: sleep problems
  situation: "My father has dementia and wanders at night, so I sleep with one ear open. Even when he's quiet I can't drop off."
  writer: rambling
  arc: stalls
  turns:
    - seeker: "I don't think I have slept more than two hours together since last Eid. My father lives with us, he has dementia, and around one or two in the night he gets up and dresses to go and open the shop, we sold the shop in 2009, and I have to talk him out of his coat. I am not looking for solutions, I'll say that now, I have a drawer full of leaflets, I just want to tell someone I'm tired."
      supporter: "Then tell me, and I'll leave the leaflets in the drawer. Anyone would be tired to the bone after that many broken nights."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "To the bone, yes. The stupid part is even when he sleeps through I don't, we have the alarm on the door and the mat by the bed so I would hear, but I lie there listening anyway, every pipe, every car. My brother took him for a weekend in the summer so I could rest and I woke at one both nights and stood on the landing outside an empty room."
      supporter: "So you're on duty whether he's up or not, and even with him out of the house, your body turned up for the shift."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "That's it. And in the day I'm like someone underwater, I put my purse in the fridge last week and I stood there looking at it and thought that's how he started. I lose words, I called the kettle the hot jug. I'm fifty four. I haven't said that to my husband because he'll either laugh or he'll go quiet and I don't want either one."
      supporter: "What a frightening moment, after all you've watched happen to him. Long stretches of broken sleep very commonly cause slips like those, and if the fear keeps at you, your GP would take it seriously."
      strategy: Information
      extes: Normalize Experiences
      rating: 4
    - seeker: "Probably it is only the sleep. But then the sleep isn't going to change so it comes to the same thing. People say oh you must look after yourself, and then they go home. My brother rings from Leicester on Sundays and asks how Abbu is and tells me about his extension, and I say we're fine, we're managing, because what else is there to say."
      supporter: "You could ask the council for a carer's assessment. Some areas offer night sitters or respite stays."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "That's the blue leaflet. We had the assessment, we had a night sitter, he thought she was a burglar and he has lost his English now so she couldn't calm him and I was up anyway, making tea for the both of them. I did say I didn't want solutions. It's all right, nobody can help themselves, it is just tiring having to explain why each one doesn't work."
      supporter: "You did say, and I'm sorry. It's lonely when you only want to be heard and you end up defending how hard it is."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "It is. And I can't even wish for it to be over because I know what over means. Some nights I tell him it's a bank holiday, the shop's shut, and he's so pleased, he says then we can have a rest beti, and he pats my hand and goes back to bed. And I think I would give anything for eight hours and then I think no, not anything."
      supporter: "You give him a holiday at two in the morning, when you can barely stand. That's such gentle care, and longing for sleep takes nothing away from it."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "Well. It's kind of you, but I'm no less tired for being gentle, and tomorrow will be the same and the day after. I don't feel better or worse really, I don't think I have the energy for either. There's the mat going now, he's early tonight, I can hear him looking for his shoes. I had better go before he tries the stairs."
      supporter: "Go to him. I hope the bank holiday works tonight."
      strategy: Others
      extes: Others
      rating: 4

- id: health-27
  problem: sleep problems
  situation: "I woke up unable to move and saw something in my room. It's the third time and I'm scared to go back to sleep."
  writer: terse
  arc: improves
  turns:
    - seeker: "woke up couldnt move. something in my room"
      supporter: "That's terrifying. Can you move now, and is the room empty with the light on?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "yea all normal. 3rd time. am i crazy"
      supporter: "No. What you describe fits sleep paralysis, where you wake while your muscles are still switched off from dreaming, and bits of dream can show up in the room. It's fairly common and passes without harming you."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "wait the shadow guy is a known thing??"
      supporter: "Very well known. People all over the world have described a figure in the room or a weight on the chest for centuries, and it scared them just as badly."
      strategy: Information
      extes: Normalize Experiences
      rating: 5
    - seeker: "omg. why now tho. its finals"
      supporter: "Stress and short or irregular sleep make it more likely. Ideally you'd be getting a steady eight hours."
      strategy: Information
      extes: Promote Self-Care Practices
      rating: 3
    - seeker: "lol no. what if it happens again"
      supporter: "Tell yourself what it is, breathe slowly, and try wiggling one finger or toe until it lets go. Sleeping on your side may help. If it keeps up after finals, or you're nodding off in the day, check in with a doctor."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 5
    - seeker: "ok way less scared. lamp stays on tho"
      supporter: "The lamp can absolutely stay on. Sleep well, and good luck with finals."
      strategy: Others
      extes: Others
      rating: 4

- id: health-28
  problem: sleep problems
  situation: "I stay up until two or three every night even though I'm exhausted, because it's the only time I get to myself."
  writer: plain
  arc: improves
  turns:
    - seeker: "This is probably a dumb problem because I'm doing it to myself. I stay up till 2 or 3 every night and I have to be up at 6:15."
      supporter: "It doesn't seem dumb to me. What are you doing in those hours?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Nothing. Videos of people restoring old tools. I'm a single dad with two girls. By the time they're down and the lunches are made it's 10:30."
      supporter: "So from 6:15 until 10:30 you belong to other people, and the night is the only part that's yours."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "Yeah. If I go to sleep then the next thing that happens is the alarm and it all starts over."
      supporter: "Regularly getting under six hours is linked to heart disease and other problems. Your girls need you healthy, so sleep has to come first."
      strategy: Information
      extes: Share Information
      rating: 1
    - seeker: "I know. I think about that at 2am too. Thanks for the extra guilt."
      supporter: "I'm sorry, you had enough of that already. Wanting a piece of the day for yourself is a fair need, and sleep is the only place you've found to take it from."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 5
    - seeker: "That's true. I hadn't thought of it as a need. I just figured I had no discipline."
      supporter: "A man making lunches at ten at night on four hours' sleep has plenty of discipline. You're very short on time off."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "Ha. Ok. But I fell asleep during my daughter's reading last night and she was hurt. Something has to give."
      supporter: "That one stung, I can tell. Of those late hours, how much do you actually enjoy?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "The first one. After that I'm just too tired to get off the couch. What would you do?"
      supporter: "Keep that first hour, with no guilt. Get ready for bed before it starts and turn autoplay off, so stopping takes less effort. And on mornings when you can barely keep your eyes open, try to get a ride."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "I could try that. My mom keeps offering to take them Saturday mornings too. I always say no because I don't have anything I need to do. I do have my grandpa's old hand plane rusting in the garage."
      supporter: "I'd tell her yes. A nap and a rusty hand plane are reason enough, and some daylight hours of your own might make the nights easier to let go of."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 5
