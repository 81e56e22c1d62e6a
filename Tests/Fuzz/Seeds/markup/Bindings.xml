<stories>
  <arg name="a" type="number" value="2"/><arg name="b" value="1, 2"/>
  <story name="Bindings">
    <LMColumnView spacing="$a * (1 - a)" layoutMargins="{gap} 2">
      <UILabel text="$sum:(b) / a::number;numberStyle=percent;maximumFractionDigits=2;groupingSize=2" textColor="{ink}"/>
      <UILabel text="$a * 99::date;dateStyle=long"/>
      <UILabel text="$modulus:by:(a, 3)::byteCount"/>
      <UILabel text="@count($a, 'b')" font="System 12"/>
      <?include Part?>
    </LMColumnView>
  </story>
</stories>
