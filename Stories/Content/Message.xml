<?properties {
  "bubble": {"layoutMargins": "10 16", "layer.cornerRadius": 18, "maximumWidth": 280},
  "words": {"font": "body", "numberOfLines": 0}
}?>
<stories title="Content/Message" tags="beta" layout="width">
  <doc>A conversation with the crew. One's own messages sit on the trailing side.</doc>

  <story name="English">
    <LMColumnView layoutMargins="16">
      <LMRowView horizontalAlignment="trailing">
        <LMRowView class="bubble" backgroundColor="systemIndigo">
          <UILabel class="words" text="Can I bring my bicycle on the 09:40?" textColor="white"/>
        </LMRowView>
      </LMRowView>
      <LMRowView horizontalAlignment="leading">
        <LMRowView class="bubble" backgroundColor="systemGray5">
          <UILabel class="words" text="Yes, and it travels free. Board at gate 2."/>
        </LMRowView>
      </LMRowView>
    </LMColumnView>
  </story>

  <story name="العربية" locale="ar">
    <LMColumnView layoutMargins="16">
      <LMRowView horizontalAlignment="trailing">
        <LMRowView class="bubble" backgroundColor="systemIndigo">
          <UILabel class="words" text="هل يمكنني أخذ دراجتي في رحلة 09:40؟" textColor="white"/>
        </LMRowView>
      </LMRowView>
      <LMRowView horizontalAlignment="leading">
        <LMRowView class="bubble" backgroundColor="systemGray5">
          <UILabel class="words" text="نعم، ونقلها مجاني. الصعود من البوابة 2."/>
        </LMRowView>
      </LMRowView>
    </LMColumnView>
  </story>
</stories>
