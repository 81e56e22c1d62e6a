<?properties {
  "bubble": {"layoutMargins": "10 16", "layer.cornerRadius": 18, "maximumWidth": 280},
  "words": {"font": "{type.text}", "numberOfLines": 0}
}?>
<stories title="Content/Message" tags="beta" layout="width">
  <doc>A conversation with the crew. One's own messages sit on the trailing side.</doc>

  <story name="English">
    <LMColumnView layoutMargins="{space.l}">
      <LMRowView horizontalAlignment="trailing">
        <LMRowView class="bubble" backgroundColor="{color.accent}">
          <UILabel class="words" text="Can I bring my bicycle on the 09:40?" textColor="{color.text.onAccent}"/>
        </LMRowView>
      </LMRowView>
      <LMRowView horizontalAlignment="leading">
        <LMRowView class="bubble" backgroundColor="{color.fill.card}">
          <UILabel class="words" text="Yes, and it travels free. Board at gate 2."/>
        </LMRowView>
      </LMRowView>
    </LMColumnView>
  </story>

  <story name="العربية" locale="ar">
    <LMColumnView layoutMargins="{space.l}">
      <LMRowView horizontalAlignment="trailing">
        <LMRowView class="bubble" backgroundColor="{color.accent}">
          <UILabel class="words" text="هل يمكنني أخذ دراجتي في رحلة 09:40؟" textColor="{color.text.onAccent}"/>
        </LMRowView>
      </LMRowView>
      <LMRowView horizontalAlignment="leading">
        <LMRowView class="bubble" backgroundColor="{color.fill.card}">
          <UILabel class="words" text="نعم، ونقلها مجاني. الصعود من البوابة 2."/>
        </LMRowView>
      </LMRowView>
    </LMColumnView>
  </story>
</stories>
