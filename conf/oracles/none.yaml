# No oracle: nothing is watched for, and no defect is reported.
{}
