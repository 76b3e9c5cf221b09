"""The pages inside Airflow: the alarm board, the queue, one invoice and one subaward."""
